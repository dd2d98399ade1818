// Entries are separated by spaces; `_` joins the words of a phrase. Contractions are spelled out before the
// lookup, so "your turn" is `you_'s_turn`.

/** The words that the grammar knows, by the tag that its rules call them. */
export const LEXICON = {
  // People and things
  i: "i",
  me: "me myself",
  my: "mine my my_own",
  we: "all_of_us everybody everyone us we",
  you: "both_of_you two_of_you you you_both you_guys you_two yourself",
  they: "both_of_them he her him she them these_two they those_two",
  someone: "another_player anybody anyone either one_of others people somebody someone two_people two_players whoever",
  it: "it that there this which",
  card: "card cards identity places role roles",
  center: "center centers centre leftover mid middle mids pool spare table_cards unused",
  story: "account accusation alibi claim claims explanation statement stories story",
  team: "side team",
  partner: `accomplice ally buddy co_wolf fellow_werewolf fellow_wolf mate other_one other_werewolf other_wolf other_ww
    pack_mate packmate partner partners second_one second_wolf teammate wolf_buddy wolf_partner`,
  together: "each_other so_is so_was together was_one_too was_too",
  seatWord: "house number p player players seat seats #",
  two: "both double pair_of twice two x2 2x",
  byMe: "because_of_me by_me by_you_'s_truly courtesy_of_me it_was_me my_doing my_fault thanks_to_me that_was_me",

  // Being and having
  is: `acting am appears are be been came_back came_up comes_up feels is looks playing seem seems showed showed_up shows
    smells sounds turned_out =`,
  was: "had held used_to_be was were",
  has: "has have having hold holding holds",
  got: "drew gave_me get gets giving_me got pulled received revealed rolled",
  do: "can do does",
  did: "chose_to decided_to did got_to opted_to use used using went_to",
  dealt: `assigned at_dusk at_first began began_the_night begin dealt delt fell_asleep given handed initial initially
    original originally start started started_off started_out started_the_game started_the_night starting went_to_bed
    went_to_sleep`,
  now: `at_dawn at_the_end became become becoming by_dawn by_morning changed_into changed_to current currently end_up
    ended ended_up final finished in_the_end in_the_morning made_me makes_me making_me new now replaced this_morning
    turned turned_into wound_up`,
  woke: "awake awoke opened_my_eyes wake wake_up waking waking_up woke woke_up woken",
  still: "remain remained remains stayed still",
  same: "same unchanged unmoved untouched",
  change: "change changed changes different happened messed move touched",

  // Night actions
  rob: "burgled mugged nicked pinched rob robbed robbing snatched steal stealing stole stolen swiped yoinked",
  take: "grab grabbed helped_myself lifted nabbed snagged take taken taking took",
  swap: `exchange exchanged flip_flopped flipped interchanged mixed mixed_up moved shuffled swap swapped swapping swaps
    switch switched switcheroo switching swopped tmed trade traded trouble_made troublemade troublemaked`,
  look: `check checked checking divined examined glanced inspect inspected investigate investigated look look_at looked
    looked_at looked_into peek peeked peeked_at peep peeped scanned scried seered spied turned_over view viewed vision
    vision_showed`,
  saw: "discovered found learned observed saw see seen spotted",
  give: "gave put",
  protect: "guard guarded heal healed protect protected protecting save saved shielded",
  pick: "choice choose chose pick picked target targeted targets victim victims visited went_for went_with",
  skip: `abstained declined did_not_bother did_not_touch did_nothing do_nothing forgot_to held_off kept_my left_all
    left_everyone left_everything left_my_card left_the_cards no_action opted_out pass passed sat_it_out sat_out skip
    skipped skipping stayed_put`,

  // Stances
  vote: `accuse accusing all_on ballot bet_is boot eliminate everyone_on execute eye_on eyes_on finger get_rid_of
    go_with going_with gut_says hang kick kill locked_in locking_in lynch lynching money_'s money_is pile_on plank
    point_at point_to pointing_at points_to shoot shooting string_up vote voted votes voting watching yeet`,
  doubt: `bad_feeling bad_vibes blame calling_out distrust doubt doubting doubts leaning mistrust questioning skeptical
    suspicion suspicions wary`,
  suspect: "suspect suspecting suspects",
  confirm: "confirm confirms",
  trust: `agree back backing believe believing buy buying defend faith i_am_with side_with siding_with stand_by
    stand_with support trust trusting vouch vouching`,
  bad: `bluff bluffing bs bullshit cap capping changed_he_'s_story changed_she_'s_story changed_they_'s_story
    changed_you_'s_story conflicting conflicts contradicted contradicting contradictory contradicts culprit deceiving
    deceptive deflecting dishonest dodgy doubtful evasive evil fake faked faking false feels_off fishy full_of_it guilty
    has_to_go hiding imposter impostor inconsistencies inconsistent is_off liar liars lie lied lies lying made_it_up
    made_that_up made_up makes_no_sense making_it_up making_that_up making_things_up must_go needs_to_go nonsense odd
    quit_lying scummy seems_off shady shifty sketchy so_quiet sounds_off stop_lying strange sus suspicious suspiciously
    suss sussy too_quiet untrustworthy weird wolfish`,
  invent: "invented made making",
  good: `add_up adds_up align aligns believable check_out checks_out confirmed consistent credible genuine hold_up
    holds_up honest is_right is_with_us legit line_up lines_up make_sense makes_sense match matches on_my_side
    on_my_team on_our_side on_our_team plausible real reliable sincere solid true trusted trustworthy truth truthful
    verified 's_right`,
  clean: "clean clear cleared cool fine good human innocent safe team_village town village_side village_team",
  ask: `answer anything_to_add anything_to_say clarify convince defend_yourself elaborate enlighten explain give_us
    go_ahead go_next got_to_say out_with_it prove provide reveal say_something share speak specify spill state talk tell
    thoughts to_know you_'s_turn you_are_up`,
  hearFrom: "ask asking hear_from hear_more_from how_about over_to question_for waiting_for waiting_on what_about",
  circle: `at_the_next_seat circle clockwise for_the_next_seat in_a_ring no_lynch on_our_left on_our_right
    on_you_'s_left on_you_'s_right one_vote_each round_robin to_our_left to_our_right to_you_'s_left to_you_'s_right
    vote_for_the_next vote_for_you_'s_neighbor vote_left vote_right vote_the_next vote_to_the_left vote_to_the_right`,
  refuse: "against bad dumb forget lose loses mistake no_thanks risky stupid terrible trap",

  // What changes the force of a clause
  not: `decided_against hardly instead_of neither never no_chance no_longer no_way nor not rather_than refuse too_afraid
    too_scared without zero`,
  no: "nah no nope",
  nobody: "no_one nobody none noone nothing",
  if: `assume assuming hope hoping hypothetically if imagine in_case not_know not_sure pretend pretending suppose
    supposing unless we_will_say what_if whether wish wonder wondering yeah_right`,
  per: "according_to",
  maybe: `almost chance could has_to have_to likely may maybe might must nearly need_to needs_to perhaps possible
    possibly prob probably probs prolly should tried_to trying_to want_to wanted_to would`,
  will: "about_to going_to plan_to shall will",
  think: `bet convinced feel feel_like feeling figure find guess guessing gut hunch imo implies mean means pretty_sure
    reckon suggest suggesting suggests think thinking thinks thought`,
  say: `accused accuses admits admitted am_claiming asserts believes called calling calls claimed claiming
    going_to_claim going_to_say heard insists mentioned reckons said say saying says swears telling tells told wants
    will_claim will_say`,
  otherGame: "always_get earlier_game last_game last_time next_game next_time other_game previous_game usually",
  wh: "any how what whatd when where who whod whom whose why",
  correct: `actually correction i_mean i_meant make_that meant no_,_sorry no_sorry no_wait oops or_rather rather
    sorry_,_no sorry_no typo wait wait_no whoops`,
  retract: `changed_my_mind forget_that i_lied i_was_lying ignore_that j_/_k jk joking kidding never_mind nevermind nvm
    psych sarcasm scratch_that sike strike_that take_it_back take_that_back /_s`,

  // Joints
  as: "as being",
  with: "along_with alongside with with_/",
  prep: "about at between by for from into of off on onto to toward towards",
  out: "out",
  here: "checking_in here reporting speaking",
  lone: "alone lone only sole solo",
  owner: "'s",
  and: "and n plus x & + / <-> <=> <> ↔ ⇄ ⟷ 🔁 🔄",
  or: "or",
  but: "after although bc because before but cause coz cuz however since then tho though whereas while yet",
  so: "hence meaning so therefore thus",
  comma: "( ) , - -> : => > [ ] | – — → 、",
  stop: "! . ; 。",
  question: "?",
  at: "@",
  article: "a an da teh the",

  /** Real words that would otherwise pass for misspellings. */
  other: "circle_back village in_here inner_circle laying out_here over_here robbery snitched stitched switches vowing",

  /** Dropped before any rule runs. */
  filler: `admit_that again ah all all_night already alright also another anyway as_well at_night basic
    believe_it_or_not believe_me bit boring bro btw by_the_way confess_that damn def disclose_that dude during_the_night
    entire er erm even folks for_now for_sure for_the_record freaking fucking fyi guys haha hello hey hi hmm humble
    hundred_percent i_know i_know_is_that i_promise i_swear if_you_ask_me in in_fact indeed just kind_of kinda
    last_night like little lmao lol make_no_mistake mark_my_words meh mere ngl no_cap no_doubt no_joke no_lie normal
    not_going_to_lie not_joking not_kidding of_course oh ok okay old omg one oof ordinary overnight own percent plain
    please pls plz pretty quite regular reveal_that right_now sigh simple smh so_far sorry sort_of super tbh thanks
    the_night this_game this_round this_time to_be_clear to_be_honest today tonight too trust_me ugh uh um up very well
    welp whole without_a_doubt wow yay yeah yep yes yesterday % 100 100_percent`,
} as const;

/** These say nothing about last night by themselves: "look at Ada" is no claim to be the Seer. */
export const PRESENT_TENSE = new Set(
  "rob steal take grab swap switch trade exchange look check checking peek view see save protect".split(" "),
);

/** Heard even when misspelled. A word with common neighbors ("looked", "locked") does not belong here. */
export const OFTEN_MISSPELLED =
  `werewolf werewolves robber troublemaker insomniac villager villagers doctor robbed swapped
  switched checked peeked middle center protected suspicious believe partner voting lying`.split(/\s+/);

export const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
