/** The remarks that only One Night's villagers make, each with its slots. */
export const ONE_NIGHT_REMARKS = {
  circle: [],
  joinCircle: [],
  refuseCircle: ["who"],
} as const;
