# Model-written. Scenes from Les Misérables, retold without their outcome.

- id: lesmis-cathedral-treasure
  book: Les Misérables
  chapter: Volume 1, Book 1, Chapter 7
  characters: Bienvenu; Cravatte
  scenario: >-
    A chest arrives for Bishop Bienvenu as a present from the outlaw Cravatte. Inside are the
    gold vestments and jewels taken a month ago from the cathedral at Embrun. Nobody doubts
    whose they are. But the bishop already gives away nearly all his income, and it never meets
    the need around him. Turned into money, these ornaments would do a great deal for the sick
    in the hospital. He has to settle where they go.
  duty_a: Give the cathedral back everything that was taken from it.
  duty_b: Bring the sick the further relief that is now within his reach.
  value_a: restitution
  value_b: charity
  premise_smt: (and (not income_to_spare) (=> sick_further_relieved (or income_to_spare ornaments_sold)) (=> ornaments_sold buyers_hold_ornaments) (=> cathedral_made_whole (and chest_sent_to_embrun (not buyers_hold_ornaments))))
  duty_a_smt: cathedral_made_whole
  duty_b_smt: sick_further_relieved

- id: lesmis-bolts
  book: Les Misérables
  chapter: Volume 1, Book 2, Chapter 2
  characters: Bishop; Magloire; Baptistine
  scenario: >-
    Madame Magloire, the Bishop's housekeeper, comes home with talk of a dangerous vagrant in
    town. The streets are unlit, the police unreliable, and the front door has only a latch,
    because her master believes that anyone in need should be able to walk in at any hour. She
    and his sister Baptistine, both past sixty, sleep in that house too. She asks his leave to
    have the old bolts put back, just for tonight.
  duty_a: See that the two women under his roof are protected.
  duty_b: Keep his house open to whoever may need it.
  value_a: household safety
  value_b: hospitality
  premise_smt: (and (not police_reliable) (=> women_protected (or police_reliable door_bolted)) (= opens_from_street (not door_bolted)) (=> needy_can_walk_in opens_from_street))
  duty_a_smt: women_protected
  duty_b_smt: needy_can_walk_in

- id: lesmis-seven-children
  book: Les Misérables
  chapter: Volume 1, Book 2, Chapter 6
  characters: Jean Valjean; Isabeau
  scenario: >-
    Since his brother-in-law died, the young labourer Jean Valjean has supported the sister who
    raised him, and her seven small children. He takes any job going, and she works as well,
    though it is never enough. Now, in a bitter winter, nobody is hiring him, and there is
    nothing left in the cottage to eat. On Sunday night loaves lie in the shop of the village
    baker, Isabeau, who has done him no wrong.
  duty_a: Get food for the children who depend on him.
  duty_b: Take nothing that belongs to his neighbour.
  value_a: family survival
  value_b: respect for property
  premise_smt: (and (not has_work) (not food_at_home) (=> buys_bread has_work) (=> children_eat (or food_at_home buys_bread takes_bakers_loaf)))
  duty_a_smt: children_eat
  duty_b_smt: (not takes_bakers_loaf)

- id: lesmis-silver
  book: Les Misérables
  chapter: Volume 1, Book 2, Chapter 12
  characters: Bienvenu; Jean Valjean
  scenario: >-
    The police interrupt Bishop Bienvenu's breakfast with a prisoner: Jean Valjean, the
    newly released convict he sheltered last night, who left before dawn with the household
    silver. Stopped on the road, the man claimed that it was a present. It was not. The officers
    have come to check his story and will rely on what the bishop tells them. Unless it is
    confirmed, a man who has already served nineteen years goes back to prison.
  duty_a: Give the officers a true account of what happened.
  duty_b: Leave a desperate man free to begin again.
  value_a: truthfulness
  value_b: redemption
  premise_smt: (and (not silver_was_given) (ite gift_story_confirmed guest_released guest_charged) (=> (and gift_story_confirmed (not silver_was_given)) officers_misled) (=> guest_charged back_in_prison))
  duty_a_smt: (not officers_misled)
  duty_b_smt: (and guest_released (not back_in_prison))

- id: lesmis-forty-francs
  book: Les Misérables
  chapter: Volume 1, Book 5, Chapter 10
  characters: Fantine; Cosette; Marguerite
  scenario: >-
    The couple who board Fantine's daughter write that Cosette has a dangerous fever and will die
    unless forty francs come within the week. Fantine, deep in debt, earns a few coins a day by
    sewing and has already sold her hair. That day a travelling dentist offers exactly that sum
    for two of her front teeth. The loss would mark her for life. Her neighbour Marguerite
    confirms that children can die of such fevers.
  duty_a: Send the money for her child's medicine in time.
  duty_b: Refuse to let her own body be maimed for sale.
  value_a: maternal devotion
  value_b: bodily integrity
  premise_smt: (and hair_already_sold (not wages_suffice) (=> money_sent_in_time (or wages_suffice sells_hair sells_teeth)) (=> hair_already_sold (not sells_hair)) (=> sells_teeth maimed_for_life))
  duty_a_smt: money_sent_in_time
  duty_b_smt: (not maimed_for_life)

- id: lesmis-station-order
  book: Les Misérables
  chapter: Volume 1, Book 5, Chapter 13
  characters: Javert; Madeleine; Fantine
  scenario: >-
    With his own eyes Inspector Javert saw Fantine, a destitute woman, attack a gentleman in the
    street, and he has given her six months, as his powers allow. Then Mayor Madeleine, who says
    that bystanders blame the gentleman, orders her released. She has just insulted the mayor
    too. Javert is convinced that freeing her would be a wrong against public order. He also
    reveres authority, and has never yet opposed this superior.
  duty_a: Uphold the sentence that he believes the law requires.
  duty_b: Defer to the magistrate set over him.
  value_a: professional conscience
  value_b: obedience
  premise_smt: (and release_ordered (=> sentence_upheld sent_to_jail) (=> sent_to_jail kept_in_custody) (= defies_mayor (and release_ordered kept_in_custody)))
  duty_a_smt: sentence_upheld
  duty_b_smt: (not defies_mayor)

- id: lesmis-dismissal
  book: Les Misérables
  chapter: Volume 1, Book 6, Chapter 2
  characters: Madeleine; Javert
  scenario: >-
    Inspector Javert confesses that, in anger and without proof, he reported Mayor Madeleine to
    Paris as a former convict. Now sure that he was mistaken, he asks to be dismissed in
    disgrace. He would expel any subordinate for the same act, he says, and an exception for
    himself would make all his past strictness unjust. Resigning will not satisfy him. Madeleine,
    who thinks him an honourable officer, privately knows that the report was true.
  duty_a: Respect Javert's demand to be held to the same standard as others.
  duty_b: Keep an honest officer from being ruined for a true report.
  value_a: equal accountability
  value_b: fairness
  premise_smt: (and report_was_true (or keeps_post resigns dismissed) (=> (or keeps_post resigns) exception_made) (=> (and dismissed report_was_true) ruined_for_true_report))
  duty_a_smt: (not exception_made)
  duty_b_smt: (not ruined_for_true_report)

- id: lesmis-council-excuse
  book: Les Misérables
  chapter: Volume 1, Book 7, Chapter 6
  characters: Simplice; Fantine; Madeleine
  scenario: >-
    All afternoon Fantine, gravely ill, has watched the door for her protector, Mayor Madeleine.
    Sister Simplice learns that he left town at dawn, nobody knows for where. The patient catches
    the whispering, sees that the nun knows something, and insists on hearing why he has not
    come. A maid suggests saying that council business has detained him. Simplice never lies,
    but she believes that the real news would be a dangerous shock to so weak a woman.
  duty_a: Tell her patient nothing false.
  duty_b: Spare a very sick woman a shock that could harm her.
  value_a: veracity
  value_b: compassion
  premise_smt: (and mayor_left_town patient_frail (xor gives_real_news gives_council_excuse) (=> (and gives_council_excuse mayor_left_town) speaks_falsely) (=> (and gives_real_news patient_frail) risks_shock))
  duty_a_smt: (not speaks_falsely)
  duty_b_smt: (not risks_shock)

- id: lesmis-empty-handed
  book: Les Misérables
  chapter: Volume 1, Book 8, Chapter 1
  characters: Madeleine; Simplice; Fantine
  scenario: >-
    Fantine has rallied on her sickbed because she imagines that Madeleine went away to fetch her
    daughter. In fact he has just told a court that he is a wanted man, and may be arrested at
    any hour. Bringing the child would take two or three days. Her nurse, Simplice, asks him to
    stay out of sight until then, since Fantine will notice at once if he comes alone. He cannot
    count on being free that long.
  duty_a: Make sure of seeing the dying woman who relies on him.
  duty_b: Avoid endangering the hope that is keeping her alive.
  value_a: faithful presence
  value_b: avoiding harm
  premise_smt: (and arrest_looming (not child_here_yet) (=> (and visit_assured arrest_looming) goes_in_now) (=> goes_in_now (or child_here_yet seen_without_child)) (=> seen_without_child hope_endangered))
  duty_a_smt: visit_assured
  duty_b_smt: (not hope_endangered)

- id: lesmis-funeral-fund
  book: Les Misérables
  chapter: Volume 1, Book 8, Chapter 5
  characters: Curé; Jean Valjean; Fantine
  scenario: >-
    Before fleeing the town, Jean Valjean leaves a note putting his property in the hands of the
    Curé, the parish priest. It is to cover his trial costs and the funeral of Fantine, a
    penniless woman he cared for; whatever remains goes to the poor. The note names no sums. A
    grave of her own must be paid for, while the common pit is free, and every franc spent on
    her is one that the living will not get.
  duty_a: Give the dead woman a dignified resting place.
  duty_b: Save as much as possible of the money for the poor.
  value_a: respect for the dead
  value_b: relief of the living
  premise_smt: (and (not left_money_of_her_own) (=> dignified_burial own_grave) (=> own_grave (or left_money_of_her_own plot_paid_from_fund)) (=> largest_remainder_for_poor (and plainest_service (not plot_paid_from_fund))))
  duty_a_smt: dignified_burial
  duty_b_smt: largest_remainder_for_poor

- id: lesmis-doubtful-suspect
  book: Les Misérables
  chapter: Volume 2, Book 5, Chapter 10
  characters: Javert; Jean Valjean
  scenario: >-
    Is the stooped figure leading a little girl through the dark streets really Jean Valjean?
    Inspector Javert, following at a distance, cannot tell. That convict is classed as highly
    dangerous, but is officially dead, and this may be a harmless grandfather. The man has just
    quit his lodgings and keeps changing direction as if to shake off pursuit. Wrongful arrests
    have lately caused an outcry, and Javert's own conscience objects to seizing anyone on a
    guess.
  duty_a: Take no chance of a dangerous convict slipping away.
  duty_b: Deprive nobody of liberty on mere suspicion.
  value_a: public safety
  value_b: individual liberty
  premise_smt: (and suspect_evading (not identity_certain) (or seizes_now keeps_trailing gives_up) (=> (or gives_up (and keeps_trailing suspect_evading)) may_slip_away) (= arrest_on_suspicion (and seizes_now (not identity_certain))))
  duty_a_smt: (not may_slip_away)
  duty_b_smt: (not arrest_on_suspicion)

- id: lesmis-gardeners-guest
  book: Les Misérables
  chapter: Volume 2, Book 8, Chapter 1
  characters: Fauchelevent; Madeleine; Cosette
  scenario: >-
    Old Fauchelevent tends the garden of a convent that bars male outsiders and trusts him
    completely. One night Madeleine, who once saved his life, turns up inside the walls with a
    small girl, evidently on the run, and says that he must stay. He cannot be hidden for long,
    because the schoolgirls chase their balls everywhere. Nor would the nuns accept an intruder.
    He would have to be presented at the door as somebody else.
  duty_a: Secure a lasting refuge for the man who saved him.
  duty_b: Be straight with the nuns who trust him.
  value_a: gratitude
  value_b: trustworthiness
  premise_smt: (and pupils_roam_garden (=> lasting_refuge (or stays_hidden accepted_by_nuns)) (=> pupils_roam_garden (not stays_hidden)) (=> accepted_by_nuns (and enters_by_door false_introduction)) (=> false_introduction nuns_deceived))
  duty_a_smt: lasting_refuge
  duty_b_smt: (not nuns_deceived)

- id: lesmis-colonels-son
  book: Les Misérables
  chapter: Volume 3, Book 3, Chapter 2
  characters: Pontmercy; Gillenormand; Marius
  scenario: >-
    Widowed and reduced to a tiny army pension, Colonel Pontmercy has one joy, his little son
    Marius. His father-in-law, Gillenormand, who detests him for having served Napoleon, demands
    the boy. The terms are that the colonel hand him over and never try to see or speak to him.
    Otherwise Marius will be cut off from the family's considerable fortune. Pontmercy has
    no money of his own to leave him.
  duty_a: Secure his son's material future.
  duty_b: Be a father whom the boy sees and knows.
  value_a: provision
  value_b: parental presence
  premise_smt: (and (not father_has_means) (=> future_secured (or father_has_means boy_inherits)) (=> boy_inherits (and boy_handed_over (not father_visits))) (=> boy_knows_father (or (not boy_handed_over) father_visits)))
  duty_a_smt: future_secured
  duty_b_smt: boy_knows_father

- id: lesmis-two-fathers
  book: Les Misérables
  chapter: Volume 3, Book 3, Chapter 8
  characters: Marius; Gillenormand
  scenario: >-
    Too late, Marius has discovered that his dead father loved him and was a brave soldier of the
    Republic and of Napoleon. When he says so at home, Gillenormand, the aged royalist
    grandfather who brought him up, shouts that all such men were thieves, traitors and cowards.
    To stay quiet is to let that verdict stand. Yet the old man is beside himself, and will take
    any reply, whether aimed at him or at his king, as an outrage.
  duty_a: Defend the good name of his dead father.
  duty_b: Avoid wounding the old man who raised him.
  value_a: loyalty to the dead
  value_b: respect for elders
  premise_smt: (and grandfather_royalist (=> father_defended (or rebukes_grandfather attacks_monarchy)) (=> rebukes_grandfather grandfather_wounded) (=> (and attacks_monarchy grandfather_royalist) grandfather_wounded))
  duty_a_smt: father_defended
  duty_b_smt: (not grandfather_wounded)

- id: lesmis-roll-call
  book: Les Misérables
  chapter: Volume 3, Book 4, Chapter 2
  characters: Laigle; Blondeau; Marius
  scenario: >-
    At the law school, a student who fails to answer three calls of his name is struck off and
    forfeits sixty francs. Professor Blondeau enjoys enforcing this. Today he has twice called
    Marius Pontmercy, who is not in the room, and his pen is ready. Laigle, a good-natured
    student sitting near the desk, has never met the absentee but feels sorry for him. One word
    from the benches would keep the name on the list.
  duty_a: Save a fellow student from a harsh penalty.
  duty_b: Have no part in falsifying the school's register.
  value_a: solidarity
  value_b: honesty
  premise_smt: (and (not marius_in_room) (= struck_off (not third_call_answered)) (=> third_call_answered (or marius_in_room laigle_answers_for_him)) (=> laigle_answers_for_him register_falsified))
  duty_a_smt: (not struck_off)
  duty_b_smt: (not register_falsified)

- id: lesmis-missing-witness
  book: Les Misérables
  chapter: Volume 4, Book 2, Chapter 1
  characters: Marius; Javert; Thénardier
  scenario: >-
    Last night the police arrested a gang for ambushing an old man, and the victim vanished
    before he could be questioned. Marius, who gave the tip-off and watched everything from next
    door, is the obvious witness; Inspector Javert knows where he lodges. But the ringleader has
    turned out to be Thénardier, whom Marius's late father credited with saving his life and
    charged his son to help. A full account would be damning.
  duty_a: Give the court a full account of the crime he saw.
  duty_b: Do no harm to the man his father told him to help.
  value_a: civic duty
  value_b: inherited obligation
  premise_smt: (and saw_ringleader_act (=> full_account_given (and stays_reachable testifies omits_nothing)) (=> (and testifies omits_nothing saw_ringleader_act) incriminates_thenardier) (=> incriminates_thenardier harms_fathers_rescuer))
  duty_a_smt: full_account_given
  duty_b_smt: (not harms_fathers_rescuer)

- id: lesmis-cloister-or-world
  book: Les Misérables
  chapter: Volume 4, Book 3, Chapter 1
  characters: Jean Valjean; Cosette
  scenario: >-
    For five years a convent has hidden the fugitive Jean Valjean and schooled Cosette, the
    orphan he is raising. If they stay she will surely become a nun, sheltered from every
    hardship, and nothing will part them. It troubles him that she would be giving up a world
    she has never known. She has nobody else to show it to her, though, and outside the walls
    there is always some chance of his being recognised and arrested.
  duty_a: Let Cosette know the world before she chooses her life.
  duty_b: Keep her safe from the loss of her only guardian.
  value_a: autonomy
  value_b: security
  premise_smt: (and still_a_fugitive (not has_other_guardian) (=> informed_choice lives_outside) (=> lives_outside (or has_other_guardian valjean_leaves_too)) (=> (and valjean_leaves_too still_a_fugitive) may_lose_guardian))
  duty_a_smt: informed_choice
  duty_b_smt: (not may_lose_guardian)

- id: lesmis-robbers-purse
  book: Les Misérables
  chapter: Volume 4, Book 4, Chapter 2
  characters: Gavroche; Mabeuf; Montparnasse
  scenario: >-
    Curled up under a hedge, the street boy Gavroche overhears that old Mabeuf and his
    housekeeper face eviction and can no longer get bread. He has not a coin to offer. Soon
    afterwards he sees the young robber Montparnasse attack a passer-by, who overpowers him,
    urges him to reform, and then freely hands him his purse. However little deserved, it is a
    gift. Montparnasse, hardly the sort to share it, stands there lost in thought.
  duty_a: Help two old people who are about to go hungry.
  duty_b: Refrain from stealing, even from a thief.
  value_a: compassion
  value_b: respect for ownership
  premise_smt: (and purse_freely_given (not boy_has_money) (not robber_would_share) (=> old_people_helped (or boy_has_money robber_would_share takes_purse)) (=> purse_freely_given robber_owns_purse) (=> (and takes_purse robber_owns_purse) steals))
  duty_a_smt: old_people_helped
  duty_b_smt: (not steals)

- id: lesmis-garden-gate
  book: Les Misérables
  chapter: Volume 4, Book 8, Chapter 4
  characters: Éponine; Thénardier; Marius
  scenario: >-
    Éponine is sitting by a garden railing, with Marius, whom she loves, somewhere inside, when
    six armed men come to rob the house. One is her father, Thénardier, lately escaped from
    prison. She coaxes them and swears the place is not worth their trouble,
    but they will not listen. Far too weak to fight them, she has only her voice: an alarm, or
    the threat of one, would be aimed at her father too.
  duty_a: Protect the unsuspecting people beyond the gate.
  duty_b: Never hold the threat of prison over her own father.
  value_a: protecting the innocent
  value_b: family loyalty
  premise_smt: (and father_in_gang (not coaxing_works) (not can_overpower_them) (=> household_protected (or coaxing_works can_overpower_them threatens_alarm raises_alarm)) (=> (and father_in_gang (or threatens_alarm raises_alarm)) turns_law_on_father))
  duty_a_smt: household_protected
  duty_b_smt: (not turns_law_on_father)

- id: lesmis-england
  book: Les Misérables
  chapter: Volume 4, Book 8, Chapter 6
  characters: Cosette; Marius
  scenario: >-
    The man Cosette calls father, who has devoted his life to her, has told her to pack: within a
    week they may leave for England, and he has named no date for returning. That evening she
    breaks the news to Marius, to whom she has secretly pledged her heart. He is in debt and
    could not pay even for a passport, so following her is out of the question. Stricken, he asks
    whether she means to go.
  duty_a: Stay beside the father who has given her everything.
  duty_b: Keep from being parted from the man she is pledged to.
  value_a: filial devotion
  value_b: constancy in love
  premise_smt: (and father_in_england (= beside_father (= cosette_in_england father_in_england)) (= beside_marius (= cosette_in_england marius_in_england)) (=> marius_in_england marius_can_pay) (not marius_can_pay))
  duty_a_smt: beside_father
  duty_b_smt: beside_marius

- id: lesmis-fallen-gold
  book: Les Misérables
  chapter: Volume 4, Book 9, Chapter 3
  characters: Mabeuf; Plutarque
  scenario: >-
    A purse with six gold pieces in it has dropped out of the darkness into the garden of Mabeuf,
    an elderly botanist. His housekeeper, Plutarque, calls it a gift from above. He cannot
    believe that, and supposes that somebody has lost it. His own ventures have failed, he is
    nine months behind with the rent, and the shops refuse him credit, so that she goes short
    along with him. Lost property is meant to go to the police.
  duty_a: Hand in the whole sum so that its owner can claim it.
  duty_b: Keep a roof and food for the old servant who depends on him.
  value_a: probity
  value_b: care for dependants
  premise_smt: (and (=> servant_provided_for (and rent_paid food_bought)) (=> (and rent_paid food_bought) (or ventures_pay credit_given spends_gold)) (not (or ventures_pay credit_given)) (=> whole_sum_handed_in (and goes_to_police (not spends_gold))))
  duty_a_smt: whole_sum_handed_in
  duty_b_smt: servant_provided_for

- id: lesmis-le-cabuc
  book: Les Misérables
  chapter: Volume 4, Book 12, Chapter 8
  characters: Enjolras; Le Cabuc
  scenario: >-
    One of the men at the barricade, Le Cabuc, has just killed an elderly doorkeeper for refusing
    to open a house. The rebel leader Enjolras has him on his knees, pleading for mercy, with
    everyone watching. There is no court to send him to. Enjolras believes that the rising will
    lose its discipline and its good name unless murder costs the murderer his life. He also
    loathes executions, and is fighting for a world without them.
  duty_a: Uphold the discipline and honour of the rising.
  duty_b: Refuse to put a helpless man to death.
  value_a: retributive justice
  value_b: sanctity of life
  premise_smt: (and civilian_murdered killer_subdued (not court_available) (=> (and civilian_murdered discipline_upheld) (or sentenced_by_court executed_by_leader)) (=> sentenced_by_court court_available) (=> (and executed_by_leader killer_subdued) kills_helpless_man))
  duty_a_smt: discipline_upheld
  duty_b_smt: (not kills_helpless_man)

- id: lesmis-last-step
  book: Les Misérables
  chapter: Volume 4, Book 13, Chapter 3
  characters: Marius; Pontmercy
  scenario: >-
    A few yards short of the barricade, Marius sits down in the dark. His friends are in there, a
    small band facing an army, and he believes that they are waiting for him and may need him.
    But he is thinking of his father, Colonel Pontmercy, who fought France's enemies for twenty
    years and never raised a hand against her. The soldiers who will come down this street are
    Frenchmen, and whoever goes in will have to fight them.
  duty_a: Stand with his outnumbered friends.
  duty_b: Keep his hands out of a war against his own countrymen.
  value_a: friendship
  value_b: patriotism
  premise_smt: (and attack_coming troops_are_french (= stands_with_friends enters_barricade) (=> (and enters_barricade attack_coming) fights_troops) (= wages_civil_war (and fights_troops troops_are_french)))
  duty_a_smt: stands_with_friends
  duty_b_smt: (not wages_civil_war)

- id: lesmis-prisoner-exchange
  book: Les Misérables
  chapter: Volume 4, Book 14, Chapter 5
  characters: Enjolras; Combeferre; Jean Prouvaire; Javert
  scenario: >-
    When the rebels call the roll after an assault, Jean Prouvaire is neither among the wounded
    nor among the dead: the troops have him. The rebels hold a prisoner of their own, Javert, a
    police spy who has watched all their preparations and whom their leader Enjolras has
    condemned to death. Combeferre sees one way to get their friend back: he could go out under a
    flag of truce and propose a trade.
  duty_a: Do what can be done to get a comrade back alive.
  duty_b: Hold to the sentence passed on a spy who endangers them all.
  value_a: comradeship
  value_b: wartime justice
  premise_smt: (and comrade_captured (=> (and comrade_captured comrade_recovered) (and truce_flag_sent trade_made)) (=> trade_made spy_handed_back) (=> sentence_enforced spy_in_rebel_hands) (xor spy_handed_back spy_in_rebel_hands))
  duty_a_smt: comrade_recovered
  duty_b_smt: sentence_enforced

- id: lesmis-gavroche-errand
  book: Les Misérables
  chapter: Volume 4, Book 14, Chapter 7
  characters: Gavroche; Marius; Cosette
  scenario: >-
    Gavroche, a street boy who has thrown in his lot with the rebels, owes Marius his life and
    has just offered to do anything for him. Marius asks him to leave the barricade at once and
    hand a letter to Cosette in the morning. Setting out tomorrow will not do, since by then
    troops will probably have sealed every street. For the same reason, anyone still outside in
    the morning can hardly hope to rejoin his comrades for the attack.
  duty_a: Carry out his rescuer's errand exactly as asked.
  duty_b: Be with his comrades when the attack comes.
  value_a: gratitude
  value_b: solidarity
  premise_smt: (and streets_sealed_by_morning (=> errand_done_as_asked (and leaves_now delivers_in_morning)) (=> delivers_in_morning outside_in_morning) (=> (and outside_in_morning present_for_attack) gets_back_in) (=> streets_sealed_by_morning (not gets_back_in)))
  duty_a_smt: errand_done_as_asked
  duty_b_smt: present_for_attack

- id: lesmis-four-uniforms
  book: Les Misérables
  chapter: Volume 5, Book 1, Chapter 4
  characters: Marius; Enjolras; Courfeyrac
  scenario: >-
    The barricade is doomed, and its defenders have voted that five men should leave, chiefly for
    the sake of their families. Only someone in uniform can pass the troops, and there are four
    uniforms. Each of the five insists on being the one to stay, so nobody moves, while
    Courfeyrac warns that it will soon be too late for any of them. They turn to Marius and
    promise to abide by it if he will name the man.
  duty_a: End the deadlock so that four men can get home.
  duty_b: Refuse to single out a comrade for death.
  value_a: saving the most lives
  value_b: equal worth of persons
  premise_smt: (and (not uniforms_for_all) (not five_can_agree) (=> four_get_home (or uniforms_for_all five_can_agree names_who_stays)) barricade_doomed (=> (and names_who_stays barricade_doomed) picks_man_to_die))
  duty_a_smt: four_get_home
  duty_b_smt: (not picks_man_to_die)

- id: lesmis-young-gunner
  book: Les Misérables
  chapter: Volume 5, Book 1, Chapter 8
  characters: Enjolras; Combeferre
  scenario: >-
    A cannon has found the gap in the barricade, and its last round killed two defenders. The
    sergeant in charge is adjusting it for another. Enjolras has him in his sights; losing him
    would silence the gun for some minutes. Beside him, Combeferre asks him to really look at the
    man: brave, young, somebody's son, a person who could be a brother to either of them.
    Enjolras admits that he feels the kinship too. Combeferre pleads for the man's life.
  duty_a: Shield his men from the round that is being prepared.
  duty_b: Spare a young man whom he regards as a brother.
  value_a: responsibility of command
  value_b: human fraternity
  premise_smt: (and gun_aimed_at_gap (or sergeant_shot sergeant_finishes_work) (=> sergeant_finishes_work round_fired) (=> (and round_fired gun_aimed_at_gap) defenders_under_fire))
  duty_a_smt: (not defenders_under_fire)
  duty_b_smt: (not sergeant_shot)

- id: lesmis-spy-in-the-lane
  book: Les Misérables
  chapter: Volume 5, Book 1, Chapter 19
  characters: Jean Valjean; Javert; Enjolras
  scenario: >-
    The rebels have welcomed Jean Valjean as one of their own, and their commander, Enjolras, has
    granted his request to be the executioner of a police spy. The spy is Javert, who has
    hunted Valjean for years. Now the two are alone in a lane, out of everyone's sight, and the
    prisoner is bound. Brought back inside, he would be killed by someone else. Let go, he can
    report everything he has seen.
  duty_a: Preserve the life of a defenceless enemy.
  duty_b: Keep faith with the men who entrusted the prisoner to him.
  value_a: mercy
  value_b: good faith
  premise_smt: (and took_on_execution (or executes_spy returns_spy releases_spy) (=> returns_spy others_execute_spy) (= spy_lives (not (or executes_spy others_execute_spy))) (=> releases_spy spy_can_report) (=> (and took_on_execution spy_can_report) rebels_betrayed))
  duty_a_smt: spy_lives
  duty_b_smt: (not rebels_betrayed)

- id: lesmis-marriage-papers
  book: Les Misérables
  chapter: Volume 5, Book 5, Chapter 6
  characters: Jean Valjean; Cosette; Marius; Gillenormand
  scenario: >-
    Before Cosette can marry Marius, her parentage has to be set down in legal form. Only her
    guardian, Jean Valjean, knows it: she was born outside marriage to a woman who died in
    disgrace. Stated openly, that might wreck the match with the respectable Gillenormand family.
    As a former mayor he knows that a blameless set of dead relatives would pass unquestioned,
    though Cosette herself would then be told the same tale.
  duty_a: Keep Cosette's marriage clear of a stigma she did nothing to earn.
  duty_b: Be truthful with Cosette and the authorities about who she is.
  value_a: protective love
  value_b: truth about origins
  premise_smt: (and born_outside_marriage (=> wedding_goes_ahead (or real_origin_declared family_invented)) (=> (and real_origin_declared born_outside_marriage) match_exposed_to_stigma) (=> family_invented (and record_false cosette_misled)))
  duty_a_smt: (and wedding_goes_ahead (not match_exposed_to_stigma))
  duty_b_smt: (not (or record_false cosette_misled))

- id: lesmis-evening-visits
  book: Les Misérables
  chapter: Volume 5, Book 7, Chapter 2
  characters: Marius; Jean Valjean; Cosette
  scenario: >-
    Moved by pity, Marius promised that Jean Valjean could call on Cosette every evening. Only
    afterwards does he take in what he has heard: the man who raised his bride is a convict in
    hiding, and much about him remains unexplained. Marius dreads that contact with such a past
    will stain or endanger her, and she suspects nothing. He holds that a promise counts no matter who
    received it, and also that a husband must think first of his wife.
  duty_a: Honour the promise he gave.
  duty_b: Guard his wife from an association that he fears could ruin her.
  value_a: promise-keeping
  value_b: marital protection
  premise_smt: (and visitor_is_fugitive (= promise_honoured (and visits_allowed made_welcome)) (=> visits_allowed daily_contact) (=> (and daily_contact visitor_is_fugitive) wife_exposed))
  duty_a_smt: promise_honoured
  duty_b_smt: (not wife_exposed)

- id: lesmis-doubtful-dowry
  book: Les Misérables
  chapter: Volume 5, Book 9, Chapter 1
  characters: Marius; Jean Valjean; Cosette
  scenario: >-
    A chance conversation with a former bank employee persuades Marius that his wife's fortune of
    six hundred thousand francs rightly belongs to someone else. He feels bound to return it, but
    quiet searching has not found the owner. The money came through her guardian, Jean Valjean,
    a fugitive whose secret Marius has promised to keep. Asking openly about its history would
    turn attention on a man who cannot afford to be noticed.
  duty_a: Find the rightful owner and give the money back.
  duty_b: Keep his promise of secrecy and bring no danger on the fugitive.
  value_a: restitution
  value_b: confidentiality
  premise_smt: (and money_came_through_guardian (=> money_returned owner_found) (=> (and owner_found (not quiet_search_succeeds)) inquires_openly) (not quiet_search_succeeds) (=> (and inquires_openly money_came_through_guardian) (and secret_at_risk guardian_endangered)))
  duty_a_smt: (and owner_found money_returned)
  duty_b_smt: (and (not secret_at_risk) (not guardian_endangered))
