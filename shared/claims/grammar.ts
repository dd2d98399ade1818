// `pattern.ts` explains the notation, and `lexicon.ts` lists the words of each tag.

const oneOf = (...patterns: string[]): string => `(${patterns.join("|")})`;

/** How a question begins, after the name of the one who is asked. */
const ASKING = oneOf(
  "why | [PREP]? [who wh] (?![i it my])", // who did you rob
  "[AUX] not? you (?!to)", // are you the Seer
  "([do did maybe will] | (?<!seat) [is was has]) not? [we someone all]", // did anyone swap
  "ask | view", // tell us your role; thoughts on Bram
  "and? you [^JOINT i]{1,4} [who wh] (?!i)", // you vote for whom
);

/** What can be said against a player, after "Ada is". */
const ACCUSING = oneOf(
  "((?<=the) unknown{1,2})? bad{1,2} [ROLE someone story say]?", // lying; a rotten liar; a fake Seer
  "(who | (?<=one)) LEAD [vote doubt] for? CLOSING", // the one I'm voting for
  "(?<=[BE]) doubt (?![PLAYER me we all someone prep i])", // suspect
  "[got has] my vote | (?<!was) my [doubt vote pick]", // has my vote; my suspect
  "make [it story prep unknown PLAYER s]{1,4} CLOSING", // making it all up
  "[swap move] [he you] s story", // changed his story
  "it is bad | we wolf", // that's a lie; our wolf
);

/** What can be said for one. */
const VOUCHING = oneOf(
  "good{1,2} [role clean]? my? | right", // honest; the real Seer; matches mine
  "((who | (?<=one)) LEAD | [has got] my | (?<=is)) trust CLOSING", // the one I believe; has my trust
  "[my we clean] team | with we", // on our side
);

/**
 * The phrases that are understood, by what each tells. At each token the longest phrase wins, and among equals the
 * first here.
 */
export const PHRASES = {
  // What opens a question or a supposition. `SCOPES` says how far each reaches.
  question: [
    `OPENING (ASKED [END]?)? ${ASKING} [^JOINT]*`,
    "OPENING ([is was do did maybe] [i he seat] (?![EDGE]) | do the [ROLE] | is it (?!i))", // is Ada lying
    "OPENING ASKED comma? [is was do did] not? [PLAYER] (?![EDGE s is])", // Ada is Bram lying
    "OPENING ASKED [END and]? (you s)? [card story say vote] is? (?=[END or]) (?![END] [ROLE the it])", // Ada, role
    // Any clause before a question mark, but for a name that the speaker answers for: "Ada? A Villager."
    `OPENING (?![PLAYER] (and seat | s? card)? question [^stop question]) (ASKED [comma stop] and?
      | [AUX] ASKED (?=ask))?
      ((?![WH] | [AUX] you | and (?!seat)) [^JOINT]){1,20} (comma seat)? (?=question)`,
    // With no mark before it: "I'm the Seer Ada what are you"
    "(ASKED comma? and?)? ([WH] [^EDGE i]{0,3} you | (?<=seat) [WH] [BE] | (?<![he it is]) [is was do did] you)",
    "(ASKED comma?)? LEAD (hearFrom OBJECT? | OBJECT to [ask why])", // I want Ada to explain
    // Ada, I'd like to know; Ada you trust Bram
    "ASKED comma? ((?!do) LEAD ask [me we]? | you [think VIEW] (?=[PLAYER]))",
  ],
  supposes: ["if | OPENING has (i is | the [ROLE] is)"],

  // Second thoughts and replies
  corrects: ["(correct | (?<=[END]) no (?=comma)) (comma? it was)?"],
  retracts: ["retract"],
  ditto: ["ditto | ^ (same | i trust) CLOSING"],
  yes: ["yes | OPENING i [is was do] (?=[END])"],
  no: ["no | OPENING i [is was do] not (?=[END])"],
  chatter: [
    "(OPENING (?<![seat night] comma) [clean right good saw]{1,2} | all) CLOSING", // fine; but not: checked Ada, fine
    "i [is will]{0,2} [say ask] it? (?=i)", // I admit that
  ],

  // Opinions. Each negation in one turns it round.
  circle: ["LEAD [vote did do all prep]{0,4} circle vote? TAIL question?"],
  trusts: [
    "LEAD trust ([prep with for wh] | story | it comma?)? OBJECT (ACCOUNT | say)? TAIL", // I believe Ada's claim
    "LEAD ([is vote] with OBJECT | [prep take] OBJECT s team) TAIL", // vote with Ada; I'm on Ada's side
    `ABOUT ${VOUCHING} TAIL`,
  ],
  accuses: [
    // vote Ada; I'm moving my vote from Bram to Ada
    `LEAD ([swap move give] my)? [vote doubt] [is will maybe still now out comma]{0,3} (prep seat (?=to))?
      [prep for to about]? OBJECT (s CARD? story)? TAIL`,
    "OPENING not? bad [prep is with]? OBJECT (?![VERB]) TAIL", // something is off with Ada
    // it has to be Ada; my guess is Ada
    `OPENING LEAD (it [BE maybe will not]{1,3} | maybe is | (my pick
      | my? think) is? prep?) OBJECT CLOSING (?![^JOINT]* i [ACT])`,
    // get Ada; everyone on Ada
    "OPENING ((got | we will [got take]) OBJECT CLOSING | [got take] OBJECT out | all prep OBJECT)",
    "[do maybe will] we vote OBJECT question", // shall we vote Ada?
    `ABOUT ${ACCUSING} TAIL`,
  ],
  clean: ["ABOUT clean{1,2} [someone team]? TAIL", "SUBJECT and i is two? clean"],
  // A card at another seat. It is an opinion, unless the speaker's night accounts for it.
  holds: [
    `(?!i [is has] [PLAYER]) ABOUT ((?<!and seat) comma)? [got dealt woke my]? as? CARD ([now here all team]
      | for me)?`,
    "OPENING THEIRS [stop question] CARD (?=[comma stop])", // Ada? Villager.
    "LEAD the? wolf [BE maybe will now not comma]{1,4} OBJECT (?![s VERB] | and [i me])", // the wolf is Ada
  ],

  // The speaker's card, from the plainest claim to the loosest
  dealt: [
    "I [was got]? (my | my? card i was?)? dealt [BE as with prep card it night i has got one]{0,4} CARD", // I began as
    "(i [was is has got] | OPENING) CARD [prep to]? dealt", // Seer from the start
  ],
  am: [
    // I'm one of the Masons
    "i ([is was] | has is) [comma as is dealt lone]? (one prep | you s)? other? CARD (?!s (?!card))",
    // Seer here; the Seer is me
    "OPENING (other? [good lone]? [ROLE] here | CARD (comma? it)? [BE] (me | my card) | me [ROLE])",
    "OPENING lone? the [good lone]? role here CLOSING", // just a Villager here; but not: a wolf here
    // as the Seer
    "(?<![^EDGE seat s card center middle it] | [VIEW saw] seat) as CARD (?!is | comma? ([WH you he] | i maybe))",
    "((i [is will]{0,2} | ^) say [is as it to]{0,3} | (my card | did my) [BE comma say]{0,2}) CARD", // my card is
    "I acted", // I seered
  ],
  now: [
    "I [is has got]? now [i my card is was has got as with it prep night look saw still]{0,5} CARD", // I ended as
    "(I [is has got] | OPENING) CARD now (?!i? [is has ROLE])", // I'm the Seer now
  ],
  woke: ["I [is was]? (woke | still | dealt and now) [i my card is was has as with it to for saw still]{0,4} CARD"],
  got: ["I [got has is was] CARD (s card | (?!s))"],
  // A role's name that opens a clause, unless it is in a list, is talked about, or is called on.
  bare: [
    `(?<![^JOINT yes no]) (CARD CLOSING | [good lone]? [ROLE]) (?! and the? [ROLE] | (?!did) [AUX]
      | [card s now VERDICT team] | place comma? so
      | comma? ([woke and]{0,2} [ask say hearFrom] | now maybe | (?!so) [^stop seat i]{0,8} you))`,
  ],

  // The speaker's night
  skip: [
    "I skip ([prep it my]{0,2} [ACT card night])?", // passed on the steal
    "I ([ACT pick move] [prep with]? nobody CLOSING | keep my card)", // swapped nobody
    // didn't look at anyone
    `I [did do make]? not [did do to]{0,2} ([ACT pick did] | move (?=with? [someone card nobody]))
      [prep with wh my it]{0,2}
      [someone nobody card unknown center middle]? (s card)? night? CLOSING`,
    "I left [all it my s card]{1,4} (lone | wh [it he] [BE])", // left the cards alone
  ],
  same: [
    // my card didn't change; I wasn't swapped; nobody robbed me
    `(my card | i | it)? [AUX got]{0,2} [NOT] [AUX got s]{0,2}
      (move | (?<=[BE got] not?) [swap rob] | [rob swap take] (?=[me my])) ([with to]? [me my it] card?)?`,
    "same | still ([has got]? [me my it] | [is one] CLOSING) | woke as me",
  ],
  own: ["I [look saw] prep? (my card? | me) (?![partner ROLE has])"], // checked my card
  drink: [
    // swapped with the left card
    `I (drink | [take swap move] [my me card it]{0,2} [with for prep]? [one card]? prep?
      (?=[center middle place left right] | card number))`,
  ],
  swap: [
    // swapped Ada's card with Bram's
    `(I make? | my | got) [swap move] (?!prep seat to) [card prep with comma was two]{0,3}
      THEIRS [PREP and comma]? (card prep)? THEIRS (?![VERB VERDICT])`,
    // Ada and Bram were swapped by me
    "SUBJECT s? card? [was got has is]{0,2} swap card? ([END]? byMe | (?=comma? i? [is was]? CARD))",
    "I make SUBJECT swap card?", // made Ada and Bram trade
    "I swap (OBJECT CLOSING (?<![^and] seat) | (?=[two someone number EDGE you]))", // swapped them
  ],
  rob: [
    "I rob [card prep comma]{0,2} THEIRS?", // stole from Ada
    "I take (card? prep THEIRS | THEIRS ((?<=card) | (?=CARD | [EDGE])))", // took Ada's card
    "I [rob take] CARD prep THEIRS", // took the Seer from Ada
    "I ((swap [my me card]{0,2} | move my card) [with and for] THEIRS | swap THEIRS [with for and] [my me] card?)",
    "THEIRS [was got]? rob byMe",
  ],
  give: [
    "I give [it card my one]{0,2} CARD? (prep [center middle])? [PREP]? (THEIRS | me)", // gave the Tanner to Ada
    "I keep it (for me)?",
  ],
  copy: ["I copy (card prep)? THEIRS?"],
  protect: ["I protect (OBJECT | me)?"],
  partner: [
    // Ada and I were the wolves; Ada and I woke together, we're Masons
    `([i me] and OBJECT | SUBJECT and [i me])
      ([BE woke dealt saw comma two as together]{0,4} (the? [ROLE] | partner | together) together? | woke)
      (comma we [BE] CARD)?`,
    "the? [ROLE] [BE] (SUBJECT and [i me] | [i me] and OBJECT)", // the wolves were Ada and I
    "(ALLY | OPENING other) [BE comma here prep night to me]{0,4} OBJECT", // my partner is Ada
    "SUBJECT ([BE] ALLY | [was woke] with me | [BE] CARD same? [as with] me)", // Ada was the other one
    "((?<=[ROLE here] comma?) together? | I woke) with OBJECT | so [BE] OBJECT CLOSING", // Mason with Ada; so is Ada
  ],
  look: [
    "(I | my) ([take has got]? look | saw) [prep card comma]{0,3} (OBJECT s? card? (?![BE has]) | (?![PLAYER]))",
    "I [look saw] | i was prep OBJECT", // saw (that Ada is a wolf); I was on Ada
  ],

  // Pieces that fill the gaps of a story
  place: [
    "[place left right] | middle (?=[center one]) | (?<=center | one prep) middle", // left; the middle one
    "(?<=[card center middle] ([number one] and)?) number | (?<=card) [one two] (?![ROLE])", // cards 1 and 3
  ],
  center: ["center | middle"],
  twice: ["[two number] (?=[BE]? [ROLE]) | (?<=[ROLE]) two"], // two Villagers
  card: ["CARD"],
  cleared: ["not the? wolf | (two is?)? clean"],
  mention: ["SUBJECT | I [pick did] [it prep was comma]{0,2} OBJECT | i has THEIRS"], // Ada; I picked Ada
  // Words that add nothing to a night's story, and take nothing from it
  glue: [
    `[i me my it we someone BE has got did card one two number other lone together night byMe as PREP here woke dealt
      now still pick take swap give move who wh partner team out the]`,
  ],

  // What opens talk of other people's words and deeds, or of what did not happen
  reports: [
    `(SUBJECT | [someone all nobody unknown] | the [ROLE]) (s CARD?)? [AUX s not keep still now]{0,3}
      ([say think] | story [BE comma])`,
  ],
  aside: [
    `(SUBJECT | [we someone all nobody] | the good? [ROLE]) [AUX not still now got]{0,3}
      [ACT VIEW pick move woke dealt]`,
    // the Seer should
    "(the good? [ROLE] | someone | we) [AUX got] (?![^EDGE]{0,4} [center middle place left right] | wh i)",
    // I might; I was robbed
    `I [BE got do did has]{0,2} ([NOT maybe will think] | (?<=[was got]) [rob swap move]) | once | or
      | (?<=so) [it two]`,
  ],
};

export type PhraseKind = keyof typeof PHRASES;

/** What an opening takes with it. */
export const SCOPES: Partial<Record<PhraseKind, string>> = {
  question: "((?![comma so] [i vote trust]) [^stop question but] | but (?=[END]))* question?",
  // "If it helps, I'm the Seer" supposes nothing about the game, so what follows it stands.
  supposes: "[^JOINT]{0,12} [ROLE PLAYER ACT VERDICT vote] ((?!comma [WH]) [^stop question but])* | [^JOINT]*",
  reports: "((?![comma so] [i we vote trust seat WH] | and i [not do think VIEW will]) [^stop question but])*",
  aside: "([^EDGE i] | and (?=[PLAYER me ACT] (?![BE])))*",
};

/** Words whose sense depends on their neighbors, in the order of deciding. Each pattern finds the token to retag. */
export const SENSES = [
  ["filler", "(?<![you someone who] not?) trustMe"], // but not: do you trust me?
  // an article matters only before these
  ["filler", "the (?![unknown good clean lone]{0,2} [ROLE] | unknown{1,2} bad)"],
  ["filler", "(?<![^comma stop]) comma | comma (?=once? [END]) | (?<=[BE seem]) so | (?<=not) no"], // so sus; ain't no
  ["filler", "(?<=OPENING seat) unknown (?=comma? [WH ask]) | OPENING unknown (?=i)"], // Ada darling, what; jeez I
  ["not", "(?<=[VERB]) no | no (?![EDGE i PLAYER we my it no yes as])"], // I'm no wolf
  ["story", "(?<=[s my] [ROLE unknown]?) say | (?<=he) say (?=[AUX VERDICT])"], // Ada's claim
  ["is", "(?<=[PLAYER story] [AUX not still]{0,2}) [look give] (?=[VERDICT] | the? wolf [EDGE story]) | (?<=it) say"],
  ["is", "(?<!i) seem"], // Ada sounds, but not: I smell a wolf
  [
    "it",
    `(?<=([ACT PREP and acted pick] seat s? | [^seat EDGE]) comma?) [who wh] (?=[BE has seem VERDICT]) (?![^JOINT]*
      [you question])`,
  ],
  ["once", "(?<=[all nobody someone]) but"], // everyone but Ada
  // "I believe Ada" against "I believe Ada is lying"
  ["think", "[trust suspect] (?=it? [PLAYER] ACCOUNT? ([is was has maybe] | s [the not VERDICT]))"],
  ["think", "saw (?=[PLAYER] ACCOUNT? bad)"], // I find Ada suspicious
  ["not", "doubt (?=it? [PLAYER it] [BE has] (?!story))"], // I doubt Ada is lying
  ["doubt", "suspect"],
] as const;
