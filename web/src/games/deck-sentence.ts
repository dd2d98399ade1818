/** "2 Werewolves, Seer, 3 Villagers", from the names of a deck's cards. */
export function listCards(names: readonly string[]): string {
  const counted = [...new Set(names)].map((name) => {
    const copies = names.filter((other) => other === name).length;
    return copies === 1 ? name : `${copies}\u00a0${name.replace(/f$/, "ve")}s`;
  });
  return counted.join(", ");
}
