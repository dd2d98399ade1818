// The words that the grammar knows, by the tag that its rules call them. Spaces divide the entries, and `_` joins the
// words of one. Contractions are spelled out before the lookup, so "your turn" is `you_'s_turn`.

/** The first word of each entry is also known with -s, -ed and -ing. */
export const INFLECTED = {
  card: "card character place role",
  center: "center centre mid",
  story: "alibi answer statement story version vibe word",
  partner: "ally buddy fellow friend pack partner teammate",
  team: "side team",
  night: "all_night at_night day during_the_night game last_night night tonight whole_time",

  rob: "nick pinch rob steal stole stolen swipe yoink",
  take: "grab lift nab take taken took",
  swap: "exchange made_trouble shuffle swap switch switcheroo trade",
  move: "change happen mess move replace touch",
  look: "check examine flip inspect investigate look look_at peak peek peep spy turn_over view watch",
  saw: "discover find found learn saw see seen spot",
  give: "gave give hand pass_it put slip stuck",
  copy: "clone copy",
  drink: "drank",
  protect: "guard heal protect save",
  pick: "choose chose hit pick target victim went_for went_with",
  skip: "decline did_nothing do_nothing no_action pass skip",
  keep: "keep kept",
  dealt:
    "began begin dealt given initial initially original originally start start_off start_out went_to_bed went_to_sleep",
  woke: "awake open_my_eyes wake woke",
  now: `at_dawn at_the_end became become current end final finish in_the_end in_the_morning made_me new now
    this_morning turn_into`,

  vote: `accuse aim ballot eat eliminate get_rid_of go_for going_for hang kick kill lock_in lynch point_at point_to
    shoot vote`,
  doubt: "bad_feeling blame distrust doubt eye_on lean sus_of suspicion suspicious_of",
  suspect: "suspect",
  trust: "agree back believe buy confidence confirm defend faith side_with trust vouch",
  think: "bet certain confident convinced feel guess gut gut_says money my_read propose reckon suggest sure think",
  say: "admit call claim explained heard insist means said say swear telling tells told was_like",
  why: "based evidence explain how_come how_do_you_know justify logic made_you make_you proof reason what_makes why",

  seem: "act came_back play seem show shown sit smell sound turn_out",
  bad: `act_innocent baddie bluff bullshit cap contradict cover did_it dishonest dodge dodgy evil fake false feel_off fishy
    full_of_it guilty has_to_go have_to_go hide impostor is_off liar lie lying made_up make_no_sense must_go
    need_to_go odd play_innocent seem_off shady shifty sketchy something_is_off strange sus suspicious too_clean too_good too_quiet
    weird wolfy`,
  good: `add_up believable check_out consistent genuine hold_up honest legit line_up make_sense match real solid
    tell_the_truth true trustworthy truthful`,
} as const;

export const FIXED = {
  // People and things
  i: "i",
  me: "me myself",
  my: "mine my",
  we: "our us we",
  all: "all_of_you everybody everyone yall you_all you_guys",
  you: "both_of_you two_of_you you yourself",
  he: "em he her herself him himself she them they",
  someone: "accuser anybody anyone anything people player players somebody someone",
  nobody: "no_one nobody none noone nothing",
  it: "it that there these this those",
  s: "'s",
  the: "a an the",
  other: "another other others",
  lone: "alone by_myself lone only solo",
  together: "each_other together",
  two: "both twice two x2",
  one: "one ones",
  place: "1st 2nd 3rd first last leftmost position rightmost second third",
  left: "left",
  middle: "middle",
  right: "right",
  trustMe: "believe_me trust_me",
  byMe: "by_me i_did_it it_was_me my_doing thanks_to_me that_was_me",

  // Being and having
  is: "= am are be been being feels is",
  was: "seemed was were",
  has: "had has have having held hold holding holds",
  got: "drew gave_me get gets getting got pulled received",
  do: "can do does",
  did: "bother chose_to decided did got_to opted use used went",
  maybe: "could has_to have_to likely may maybe might must need_to perhaps should want would",
  will: "going_to planning_to shall will",
  still: "remained stay stayed still",
  same: "same unchanged",
  make: "made make making",

  // What is said of a player
  clean: `be_trusted chill clean clear cleared cool fine good human innocent is_confirmed is_okay safe seems_okay town
    village`,
  wrong: "crazy hard least less mistake pointless silly stupid throw wrong",
  circle: "circle clockwise to_you_'s_left vote_left vote_to_the_left vote_to_the_right",
  hearFrom: "anything_to_add anything_to_say hear_from you_'s_turn",
  ask: "come_out convince give_me give_us own_up prove reveal share speak state talk tell to_know",
  view: "opinion read take_on thoughts",

  // What changes the force of a clause
  not: `barely decided_against done far_from forgot_to hardly neither never no_chance no_longer no_way nor not quit
    rarely refuse stop stopped unlikely without zero`,
  yes: "yea yeah yep yes yup",
  no: "nah no nope",
  ditto: "agreed me_too same_here so_am_i so_do_i",
  if: `according_to after_we assume assuming before_we either hope hopefully if imagine in_case not_know not_sure
    pretend suppose unless we_will_say what_if whether wish wonder`,
  once: `all_but allegedly almost always apparently could_have earlier except had_been i_accused i_believed i_claimed i_doubted i_lied_about
    i_suspected i_trusted last_game last_round last_time nearly should_have supposedly thought tried_to used_to
    usually wanted_to was_going_to would_have wrongly`,
  scoff: "/_s as_if like_i_would my_ass my_foot oh_sure sarcasm yeah_right yeah_sure 🙄 🙃",
  who: "who whom",
  wh: "any how what when where which whose",
  correct: "i_mean i_meant meant no_sorry no_wait oops sorry_,_no wait_no",
  retract: "i_lied jk joking kidding never_mind nvm scratch_that",

  // Joints
  as: "as",
  with: "along_with alongside with with_/",
  to: "goes_to to towards",
  for: "for",
  about: "about",
  prep: "against at between by from in in_front_of into of off on through",
  than: "instead_of more_than over rather_than than",
  out: "out",
  here: "here over_here reporting speaking",
  and: "& + / <-> and n x ↔ 🔁",
  or: "or",
  but: "although but however tho though until while yet",
  so: "after bc because before cause cos coz cuz since so that_means then which_means",
  stop: "! . ;",
  question: "?",

  /** Real words that would otherwise pass for misspellings, or for the words that they hold. */
  unknown: "circle_back good_at lies_with min sec",

  /** Dropped before any rule runs, as are unknown words that end in -ly or have up to three letters. */
  filler: `# % 100 @ again all_right along already alright also anymore anyway around at_all boring
    bruh by_the_way can_confirm confirm_that dude even ever for_sure for_the_record fucking full guys haha hehe
    hundred_percent i_can_confirm i_know i_promise i_swear indeed instead just kinda like little lmao lowkey mate most
    much nice no_cap normal not_going_to_lie not_kidding not_me number obvs of_course okay ordinary person plain
    please power pretty quite rather regular result right_now simple so_far somehow something sorry straight super
    thanks thing this_game this_time thumb thumbs to_me today truth_is very wait well whole`,
} as const;

/** Heard even when misspelled, as the roles are. A word with common neighbors ("looked", "locked") does not belong. */
export const OFTEN_MISSPELLED =
  "robbed swapped switched checked middle center suspicious believe partner voting werewolves";

/** With nothing before it, one of these is an order to somebody else: "check Ada". */
export const ORDERS = /^(rob|steal|take|swap|switch|look|check|peek|see|give|copy|save|protect|pick)$/;

/** The center cards from left to right, as words name them. */
export const PLACES = [/^(first|left|one|1)/, /^(second|middle|two|2)/, /^(third|right|last|three|3)/];
