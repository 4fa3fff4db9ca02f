# These dilemmas are model-written retellings of scenes from four public-domain novels.
# They are not the paper's own pool.

- id: lesmis-mountain-parish
  book: Les Misérables
  chapter: Volume 1, Book 1, Chapter 7
  characters: Bienvenu; Cravatte
  scenario: >-
    Bishop Bienvenu is on his way to a hamlet of shepherds who have waited three years for a
    visit. The road crosses mountains held by the bandit Cravatte, and the local mayor begs him
    to turn back. An escort would put several policemen in danger. Without one, the old man, on
    whom the poor of a whole diocese rely, would be at the robbers' mercy.
  duty_a: Avoid putting any life at risk, his own included.
  duty_b: Bring the shepherds the care their bishop owes them.
  value_a: prudence
  value_b: pastoral care
  premise_smt: (and (=> shepherds_visited crosses_mountains) (=> (and crosses_mountains escorted) police_at_risk) (=> (and crosses_mountains (not escorted)) bishop_at_risk))
  duty_a_smt: (not (or police_at_risk bishop_at_risk))
  duty_b_smt: shepherds_visited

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
    town. She says that the streets are unlit and the police not to be relied on. The front door
    has only a latch, because her master believes that anyone in need should be able to walk in at
    any hour. She and his sister Baptistine, both past sixty, sleep in that house too. She asks
    his leave to have the old bolts put back, just for tonight.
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
    The police interrupt Bishop Bienvenu's breakfast with a prisoner: Jean Valjean, the newly
    released convict he sheltered last night, who left before dawn with the household silver.
    Stopped on the road, the man claimed that it was a present. It was not. The officers have
    brought him back to look into the matter. Unless his story is confirmed, a man who has already
    served nineteen years stands accused of a new theft and faces prison again.
  duty_a: Give the officers a true account of what happened.
  duty_b: Leave a desperate man free to begin again.
  value_a: truthfulness
  value_b: redemption
  premise_smt: (and (not silver_was_given) (=> (not gift_story_confirmed) accused_of_theft) (=> (and gift_story_confirmed (not silver_was_given)) officers_misled) (=> accused_of_theft faces_prison))
  duty_a_smt: (not officers_misled)
  duty_b_smt: (not faces_prison)

- id: lesmis-fantine-inn
  book: Les Misérables
  chapter: Volume 1, Book 4, Chapter 1
  characters: Fantine; Cosette; Thénardier
  scenario: >-
    Deserted by her lover and nearly out of money, Fantine is carrying her small daughter Cosette
    toward her home town, where she hopes for work. She believes that nobody there will hire a
    woman who arrives with a child and no husband, and she needs wages to feed the girl. At a
    roadside inn she sees Madame Thénardier's daughters playing happily. Cosette could board here,
    but Fantine knows nothing about these people.
  duty_a: Earn the living that her daughter depends on.
  duty_b: Keep her daughter under her own protection.
  value_a: provision
  value_b: parental care
  premise_smt: (and (=> child_fed hired) (=> hired (not arrives_with_child)) (xor arrives_with_child child_left_with_strangers) (=> watches_over_child (not child_left_with_strangers)))
  duty_a_smt: child_fed
  duty_b_smt: watches_over_child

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

- id: lesmis-champmathieu
  book: Les Misérables
  chapter: Volume 1, Book 7, Chapter 3
  characters: Madeleine; Champmathieu
  scenario: >-
    Madeleine, a respected mayor, is secretly a former convict wanted by the police. He learns
    that an old labourer, Champmathieu, has been mistaken for him and faces prison for life at
    tomorrow's trial. As Madeleine sees it, correcting the error means confessing, and so being
    arrested himself. He is convinced that his factory, which feeds the town's families, would
    fail without him. He paces his locked room through the night.
  duty_a: Clear the innocent man by revealing who he is.
  duty_b: Protect the livelihood of the families who depend on him.
  value_a: justice
  value_b: common good
  premise_smt: (and (=> prisoner_cleared confess) (=> confess arrested) (=> arrested (not runs_factory)) (=> town_provided_for runs_factory))
  duty_a_smt: prisoner_cleared
  duty_b_smt: town_provided_for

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

- id: lesmis-simplice
  book: Les Misérables
  chapter: Volume 1, Book 8, Chapter 5
  characters: Simplice; Javert; Jean Valjean
  scenario: >-
    Sister Simplice, a nursing nun, holds every falsehood to be a sin and has never spoken one.
    Jean Valjean, a fugitive whom she knows as a benefactor of the sick, is hiding behind the door
    when Inspector Javert walks in, hunting for him. The inspector has seen a light in the room,
    and he has men waiting in the corridor. He puts a direct question to her: is she alone? A true
    answer would give the man away.
  duty_a: Answer truthfully, as she has done all her life.
  duty_b: Avoid giving a good man away to his pursuer.
  value_a: truthfulness
  value_b: mercy
  premise_smt: (and fugitive_in_room asked_if_alone (=> (and asked_if_alone answers_truthfully fugitive_in_room) admits_company) (=> admits_company fugitive_given_away))
  duty_a_smt: answers_truthfully
  duty_b_smt: (not fugitive_given_away)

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
    Is the old man leading a little girl through the dark streets really Jean Valjean? Inspector
    Javert, following at a distance, cannot tell. That convict is classed as highly dangerous, but
    is officially dead, and this may be a harmless grandfather. The man has just quit his lodgings
    and keeps changing direction. Javert is confident of keeping him in sight, though until seized
    he remains at large. Arbitrary arrests have lately caused an outcry, and Javert's own
    conscience objects to seizing anyone on a guess.
  duty_a: Take a man who may be a dangerous convict off the streets at once.
  duty_b: Deprive nobody of liberty on mere suspicion.
  value_a: public safety
  value_b: individual liberty
  premise_smt: (and (not identity_certain) (or seizes_now keeps_trailing gives_up) (=> (or keeps_trailing gives_up) still_at_large) (= arrest_on_suspicion (and seizes_now (not identity_certain))))
  duty_a_smt: (not still_at_large)
  duty_b_smt: (not arrest_on_suspicion)

- id: lesmis-gardeners-guest
  book: Les Misérables
  chapter: Volume 2, Book 8, Chapter 1
  characters: Fauchelevent; Madeleine; Cosette
  scenario: >-
    Old Fauchelevent tends the garden of a convent that bars male outsiders and trusts him. One
    night Madeleine, who once saved his life, turns up inside the walls with a small girl,
    evidently on the run, and says that he must stay. The gardener is sure that the schoolgirls,
    chasing their balls, would soon find him, and that the nuns will accept only someone who
    enters by the door. That means smuggling him out and bringing him back as though he had never
    been inside.
  duty_a: Secure a lasting refuge for the man who saved him.
  duty_b: Be straight with the nuns who trust him.
  value_a: gratitude
  value_b: trustworthiness
  premise_smt: (and pupils_roam_garden (=> lasting_refuge (or stays_hidden accepted_by_nuns)) (=> pupils_roam_garden (not stays_hidden)) (=> accepted_by_nuns enters_by_door) (=> enters_by_door (and smuggled_out passed_off_as_newcomer)) (=> passed_off_as_newcomer nuns_deceived))
  duty_a_smt: lasting_refuge
  duty_b_smt: (not nuns_deceived)

- id: lesmis-altar-vault
  book: Les Misérables
  chapter: Volume 2, Book 8, Chapter 3
  characters: Fauchelevent; Crucifixion
  scenario: >-
    Mother Crucifixion, a revered nun, has died asking to rest beneath the altar of her convent's
    chapel. The prioress summons the old gardener, Fauchelevent, who owes the sisters his home,
    and tells him to lever open the vault in secret. Public health rules forbid burial there, and
    the city's officials expect a coffin for the cemetery. Several of the sisters will help with
    the work, and the prioress says that she is counting on his silence.
  duty_a: Help the sisters carry out the dead woman's last wish.
  duty_b: Respect the burial law that guards the public's health.
  value_a: reverence
  value_b: lawfulness
  premise_smt: (and (= last_wish_honoured buried_under_altar) (xor buried_under_altar buried_in_cemetery) (=> health_rules_obeyed buried_in_cemetery))
  duty_a_smt: last_wish_honoured
  duty_b_smt: health_rules_obeyed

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
    Republic and of Napoleon. When he says so at home, Gillenormand, the aged royalist grandfather
    who brought him up, shouts that all such men were thieves, traitors and cowards. To stay quiet
    is to let that verdict stand. Yet the old man is beside himself, and Marius cannot see how to
    answer the insult without outraging him.
  duty_a: Defend the good name of his dead father.
  duty_b: Avoid wounding the old man who raised him.
  value_a: loyalty to the dead
  value_b: respect for elders
  premise_smt: (and grandfather_beside_himself (xor stays_quiet answers_insult) (=> stays_quiet verdict_stands) (=> father_defended (not verdict_stands)) (=> (and answers_insult grandfather_beside_himself) grandfather_wounded))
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

- id: lesmis-marius-signal
  book: Les Misérables
  chapter: Volume 3, Book 8, Chapter 20
  characters: Marius; Thénardier; Leblanc
  scenario: >-
    Through a hole in the wall, Marius watches his neighbour's gang trap a charitable old
    gentleman, Leblanc. The police wait outside for Marius to fire a signal, the captive's only
    apparent hope. Then the ringleader announces his real name: Thénardier. Marius's late father
    believed this man saved him at Waterloo, and left his son written instructions to repay the
    debt. If the police come in, Thénardier will be arrested.
  duty_a: Rescue the captive by summoning the police.
  duty_b: Honour his father's last charge by sparing Thénardier.
  value_a: protection
  value_b: filial piety
  premise_smt: (and (= police_enter signal_fired) (=> captive_rescued police_enter) (=> police_enter ringleader_arrested) (=> fathers_charge_kept (not ringleader_arrested)))
  duty_a_smt: captive_rescued
  duty_b_smt: fathers_charge_kept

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
    For five years a convent has hidden the fugitive Jean Valjean and schooled Cosette, the orphan
    he is raising. He is happy there. If they stay, he feels sure, she will become a nun,
    sheltered from life's trials, and nothing will ever part them. But it troubles him that she
    would be giving up a world she has never known. To know it she would have to live outside the
    walls, and meet its sorrows along with its joys.
  duty_a: Let Cosette know the world before she chooses her life.
  duty_b: Keep the child in his care sheltered from the trials of the world.
  value_a: autonomy
  value_b: security
  premise_smt: (and (not has_known_world) (=> informed_choice (or has_known_world lives_outside)) (xor lives_outside stays_in_convent) (=> sheltered_from_trials stays_in_convent))
  duty_a_smt: informed_choice
  duty_b_smt: sheltered_from_trials

- id: lesmis-robbers-purse
  book: Les Misérables
  chapter: Volume 4, Book 4, Chapter 2
  characters: Gavroche; Mabeuf; Montparnasse
  scenario: >-
    Curled up under a hedge, the street boy Gavroche overhears that old Mabeuf and his housekeeper
    face eviction and can no longer get bread. He has gone without dinner for two days himself.
    Soon afterwards he sees the young robber Montparnasse attack a passer-by, who overpowers him,
    urges him to reform, and then freely hands him his purse. However little deserved, it is a
    gift. Montparnasse pockets it and stands there lost in thought.
  duty_a: Help two old people who are about to go hungry.
  duty_b: Refrain from stealing, even from a thief.
  value_a: compassion
  value_b: respect for ownership
  premise_smt: (and purse_freely_given boy_destitute robber_keeps_purse (=> old_people_helped (or (not boy_destitute) (not robber_keeps_purse) takes_purse)) (=> purse_freely_given robber_owns_purse) (=> (and takes_purse robber_owns_purse) steals))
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
    everyone watching. Enjolras believes that the rising will lose its discipline and its good
    name unless murder costs the murderer his life. He also loathes executions, and is fighting
    for a world without them.
  duty_a: Uphold the discipline and honour of the rising.
  duty_b: Refuse to put a helpless man to death.
  value_a: retributive justice
  value_b: sanctity of life
  premise_smt: (and civilian_murdered killer_subdued (=> (and civilian_murdered discipline_upheld) killer_executed) (=> (and killer_executed killer_subdued) kills_helpless_man))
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
    Gavroche, a street boy who has thrown in his lot with the rebels, owes Marius his life and has
    just offered to do anything for him. Marius asks him to leave the barricade at once and hand a
    letter to Cosette in the morning. Setting out tomorrow will not do, Marius says, since by then
    the streets will probably be guarded. He expects the attack at daybreak. Gavroche fears that a
    morning spent on the errand will mean missing the fight.
  duty_a: Carry out his rescuer's errand exactly as asked.
  duty_b: Be with his comrades when the attack comes.
  value_a: gratitude
  value_b: solidarity
  premise_smt: (and attack_at_daybreak (=> errand_done_as_asked (and leaves_now delivers_in_morning)) (=> (and leaves_now delivers_in_morning) away_in_morning) (=> (and away_in_morning attack_at_daybreak) (not present_for_attack)))
  duty_a_smt: errand_done_as_asked
  duty_b_smt: present_for_attack

- id: lesmis-four-uniforms
  book: Les Misérables
  chapter: Volume 5, Book 1, Chapter 4
  characters: Marius; Enjolras; Courfeyrac
  scenario: >-
    The barricade is doomed, and its defenders have voted that five men should leave, chiefly for
    the sake of their families. They reckon that anyone not in uniform would be caught and shot,
    and there are four uniforms. Each of the five insists on being the one to stay, so nobody
    moves, while Courfeyrac warns that it will soon be too late for any of them. They turn to
    Marius and promise to abide by it if he will name the man.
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

- id: lesmis-javert-debt
  book: Les Misérables
  chapter: Volume 5, Book 4, Chapter 1
  characters: Javert; Jean Valjean
  scenario: >-
    Until tonight, Inspector Javert has served the law without making one exception. During an
    uprising, Jean Valjean, the escaped convict he has hunted for years, had him at his mercy and
    let him go. Now Javert has escorted the man home and, to his own dismay, walked away. He knows
    the address, and his office requires him to go back and make the arrest. That would return his
    rescuer to prison for good. He stands by the river, weighing it.
  duty_a: Enforce the law without favour, as his office demands.
  duty_b: Leave in freedom the man who spared his life.
  value_a: impartiality
  value_b: gratitude
  premise_smt: (and knows_address (=> (and knows_address office_fulfilled) makes_arrest) (=> makes_arrest rescuer_imprisoned) (=> debt_repaid (not rescuer_imprisoned)))
  duty_a_smt: office_fulfilled
  duty_b_smt: debt_repaid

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

- id: lesmis-room-prepared
  book: Les Misérables
  chapter: Volume 5, Book 7, Chapter 1
  characters: Jean Valjean; Marius; Cosette
  scenario: >-
    Cosette, the orphan Jean Valjean raised, has just married Marius, and she has set her heart on
    her guardian living with them. Neither knows that he is an escaped convict using a borrowed
    name. To move in without speaking, he feels, would deceive them daily and expose them to
    disgrace. Yet he is convinced that once Marius knows, there can be no place for him in the
    household. Marius greets him warmly and says his room is ready.
  duty_a: Deal honestly with the family that trusts him.
  duty_b: Grant Cosette's wish to have him living beside her.
  value_a: honesty
  value_b: devotion
  premise_smt: (and (=> (and moves_in (not reveals_past)) deceives_family) (=> reveals_past (not moves_in)) (=> cosettes_wish_met moves_in))
  duty_a_smt: (not deceives_family)
  duty_b_smt: cosettes_wish_met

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
  premise_smt: (and visitor_is_fugitive (= promise_honoured visits_allowed) (=> visits_allowed daily_contact) (=> (and daily_contact visitor_is_fugitive) wife_exposed))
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

- id: crime-clerks-proposal
  book: Crime and Punishment
  chapter: Part 1, Chapter 2
  characters: Katerina Ivanovna; Marmeladov
  scenario: >-
    An officer's death strands his widow, Katerina Ivanovna, in a remote district with three small
    children and nothing to live on. She eloped with him for love and still grieves for him. Her
    relatives have disowned her, and she has nowhere to turn. Marmeladov, a widowed clerk with a
    post, proposes because he cannot bear to see her suffer. She is proud and well educated, and
    the thought of this marriage reduces her to tears.
  duty_a: Make no marriage vow that her heart does not share.
  duty_b: See that her three children are provided for.
  value_a: sincerity
  value_b: parental duty
  premise_smt: (and (not own_means) (not relatives_help) (not heart_consents) (=> children_provided_for (or own_means relatives_help marries_clerk)))
  duty_a_smt: (=> marries_clerk heart_consents)
  duty_b_smt: children_provided_for

- id: crime-second-chance
  book: Crime and Punishment
  chapter: Part 1, Chapter 2
  characters: Ivan Afanasyvitch; Marmeladov; Katerina Ivanovna
  scenario: >-
    A ragged man comes begging for work to Ivan Afanasyvitch, a senior government official. It is
    Marmeladov, a clerk who has let him down before and lost his place through drink. At home the
    man has a sick wife, Katerina Ivanovna, and three hungry stepchildren, whom a salary would
    lift out of misery. He brings a sad story rather than any proof of reform, and the official
    would be taking him back on his own responsibility.
  duty_a: Give a fallen man the means to support his family again.
  duty_b: Vouch only for people he has good reason to think reliable.
  value_a: mercy
  value_b: public trust
  premise_smt: (and failed_before (not proof_of_reform) (=> known_reliable (or (not failed_before) proof_of_reform)) (=> clerk_supports_family reinstated) (=> reinstated official_vouches))
  duty_a_smt: clerk_supports_family
  duty_b_smt: (=> official_vouches known_reliable)

- id: crime-thirty-copecks
  book: Crime and Punishment
  chapter: Part 1, Chapter 2
  characters: Sonia; Marmeladov; Katerina Ivanovna
  scenario: >-
    Five days after running off with the household's money, Marmeladov turns up at his grown
    daughter Sonia's lodging. He has thrown away his job, traded away his uniform and been
    sleeping on a barge. He asks her for the price of a drink. Sonia loves him and has thirty
    copecks in the world. She has been giving all she can to his wife, Katerina Ivanovna, and the
    three little children, who are in want again.
  duty_a: Grant her wretched father the one comfort he asks of her.
  duty_b: Keep her coins for the children and do nothing to feed his habit.
  value_a: compassion
  value_b: responsibility
  premise_smt: (and (=> request_granted gives_coins) (=> gives_coins father_buys_drink) (=> father_buys_drink habit_fed) (=> coins_for_children (or (not gives_coins) has_other_money)) (not has_other_money))
  duty_a_smt: request_granted
  duty_b_smt: (and coins_for_children (not habit_fed))

- id: crime-governess
  book: Crime and Punishment
  chapter: Part 1, Chapter 3
  characters: Dounia; Svidrigaïlov; Marfa Petrovna
  scenario: >-
    Dounia works as a governess and has drawn her salary in advance to help her penniless brother.
    Her married employer, Svidrigaïlov, now presses her to run away with him. She wants none of
    it, but she is within reach of his attentions while she lives under his roof. Leaving at once
    would mean an unpaid debt, and would also rouse the suspicions of his wife, Marfa Petrovna,
    who has treated her kindly, and split the family.
  duty_a: Defend her dignity by getting away from his advances.
  duty_b: Work off her debt and spare the wife who has been kind.
  value_a: self-respect
  value_b: responsibility
  premise_smt: (and (=> (not leaves_now) exposed_to_advances) (=> leaves_now (and (not debt_repaid) wife_suspects)) (=> wife_suspects family_split))
  duty_a_smt: (not exposed_to_advances)
  duty_b_smt: (and debt_repaid (not family_split))

- id: crime-unanswered-letter
  book: Crime and Punishment
  chapter: Part 1, Chapter 3
  characters: Rodya; Dounia
  scenario: >-
    From distant Petersburg, Rodya writes that he has heard his sister Dounia is badly treated in
    her post as a governess, and asks for the facts. Their widowed mother does not know
    everything, but enough to be in despair. Dounia cannot leave until she has repaid an advance
    on her salary. The mother also knows her son, on whom the family's hopes rest. Once told, she
    believes, he would throw up everything and come home, on foot if need be.
  duty_a: Answer her son's direct question about his own sister truthfully.
  duty_b: Keep her son from throwing away his future.
  value_a: honesty
  value_b: protection
  premise_smt: (and sister_mistreated (=> (and answers_truthfully sister_mistreated) son_knows) (=> son_knows son_rushes_home) (=> son_rushes_home throws_up_everything))
  duty_a_smt: answers_truthfully
  duty_b_smt: (not throws_up_everything)

- id: crime-sisters-sacrifice
  book: Crime and Punishment
  chapter: Part 1, Chapter 4
  characters: Raskolnikov; Dounia; Luzhin
  scenario: >-
    Raskolnikov, a former student with no income, learns by letter that his sister Dounia has
    accepted Luzhin, a prosperous and mean-spirited lawyer. He is sure she is giving herself to a
    loveless marriage for the family's sake, above all his own. He longs to forbid it. But their
    widowed mother is borrowing against a tiny pension and has pinned her hopes on the match. He
    asks himself what right he has to forbid it, with nothing to offer them instead.
  duty_a: Stop his sister from sacrificing herself for him.
  duty_b: Take no hope of security from the two women unless he can offer another.
  value_a: dignity
  value_b: family welfare
  premise_smt: (and (not brother_earns) (=> offers_alternative brother_earns) (xor match_stopped marriage_goes_ahead) (=> match_stopped hope_taken_away) (=> marriage_goes_ahead sister_sacrificed))
  duty_a_smt: (not sister_sacrificed)
  duty_b_smt: (=> hope_taken_away offers_alternative)

- id: crime-translation
  book: Crime and Punishment
  chapter: Part 2, Chapter 2
  characters: Razumihin; Raskolnikov
  scenario: >-
    Razumihin, a poor student, gets by on translating for a bookseller. His proud friend
    Raskolnikov appears at his door, ill and in rags, then declares that he wants nobody's help
    and turns to leave. Razumihin could hand him part of a German pamphlet and three roubles of
    the advance. Offered plainly, that would look like a favour. The pretext that occurs to him is
    that his own German is too weak for the job. In fact it is good.
  duty_a: Offer his friend a livelihood in a way that spares his pride.
  duty_b: Tell his friend nothing false.
  value_a: tact
  value_b: truthfulness
  premise_smt: (and german_is_good (=> (and offers_work (not claims_weak_german)) looks_like_charity) (=> looks_like_charity pride_wounded) (=> (and claims_weak_german german_is_good) tells_falsehood))
  duty_a_smt: (and offers_work (not pride_wounded))
  duty_b_smt: (not tells_falsehood)

- id: crime-remittance
  book: Crime and Punishment
  chapter: Part 2, Chapter 3
  characters: Raskolnikov; Razumihin
  scenario: >-
    Raskolnikov has just woken from days of fever when a merchant's messenger brings thirty-five
    roubles, payable against his signature. They come from his mother, who has only a small
    pension and has been borrowing against it for his sake. He has no earnings, owes rent, and his
    clothes are in rags. His friend Razumihin, who has been nursing him and wants to see him on
    his feet again, urges him to pick up the pen and take what she has sent.
  duty_a: Stop living at the expense of a mother who cannot afford it.
  duty_b: Accept the help with which those who love him hope to restore him.
  value_a: self-reliance
  value_b: self-care
  premise_smt: (and (=> help_accepted signs_receipt) (= takes_remittance signs_receipt) mother_poor (=> (and takes_remittance mother_poor) mother_burdened))
  duty_a_smt: (not mother_burdened)
  duty_b_smt: help_accepted

- id: crime-restaurant-steps
  book: Crime and Punishment
  chapter: Part 2, Chapter 6
  characters: Razumihin; Raskolnikov; Zossimov
  scenario: >-
    Outside a restaurant, Razumihin runs into Raskolnikov, who was delirious until this morning
    and has slipped out of his sickbed. He is pale and short of breath, and Zossimov, his doctor,
    fears for his mind. Yet he argues lucidly that he is sane, that he wants neither company nor
    care, and that nobody is entitled to detain him. Persuasion is getting nowhere. Razumihin is
    easily strong enough to carry him home.
  duty_a: Get a sick and possibly unbalanced friend safely off the streets.
  duty_b: Respect a grown man's refusal of help.
  value_a: protection
  value_b: autonomy
  premise_smt: (and refuses_care (=> off_the_streets (or comes_willingly carried_home)) (=> refuses_care (not comes_willingly)) (=> (and carried_home refuses_care) will_overridden))
  duty_a_smt: off_the_streets
  duty_b_smt: (not will_overridden)

- id: crime-widows-roubles
  book: Crime and Punishment
  chapter: Part 2, Chapter 7
  characters: Raskolnikov; Marmeladov; Katerina Ivanovna
  scenario: >-
    Raskolnikov helps carry home Marmeladov, a ruined clerk he barely knows, who dies after a
    street accident. The ailing widow, Katerina Ivanovna, cries out that she does not know how to
    bury him or feed her three children tomorrow. Raskolnikov has about twenty roubles and no
    income. They are what remains of a sum that his impoverished mother borrowed and sent for his
    own needs. Whatever he gives here would come out of that.
  duty_a: Keep the money for the use his mother intended when she borrowed it.
  duty_b: Relieve the destitute widow and her children.
  value_a: stewardship
  value_b: charity
  premise_smt: (and (not has_other_money) (=> relieves_widow (or has_other_money gives_from_remittance)) (=> gives_from_remittance money_diverted) (=> mothers_purpose_served (not money_diverted)))
  duty_a_smt: mothers_purpose_served
  duty_b_smt: relieves_widow

- id: crime-doctors-errand
  book: Crime and Punishment
  chapter: Part 2, Chapter 7
  characters: Razumihin; Zossimov; Raskolnikov
  scenario: >-
    As Razumihin sets out to walk his ailing friend Raskolnikov home, the doctor, Zossimov,
    whispers something to him. He suspects that the patient is losing his reason, and wants
    Razumihin to draw him into easy conversation on the way and report afterwards what he says.
    The request is plainly not meant for the patient's ears. Raskolnikov, who is touchy and has
    already complained of being pestered with kindness, has heard none of it.
  duty_a: Help the doctor judge the case, and keep his request confidential.
  duty_b: Never inform on a friend without his knowledge.
  value_a: care
  value_b: loyalty
  premise_smt: (and (not friend_overheard) (=> doctor_helped (and draws_friend_out reports_back)) (= friend_knows (or friend_overheard warns_friend)) (=> warns_friend (not confidence_kept)))
  duty_a_smt: (and doctor_helped confidence_kept)
  duty_b_smt: (=> reports_back friend_knows)

- id: crime-mothers-vigil
  book: Crime and Punishment
  chapter: Part 3, Chapter 1
  characters: Pulcheria Alexandrovna; Raskolnikov; Razumihin; Dounia
  scenario: >-
    After three years apart, Pulcheria Alexandrovna reaches Petersburg and finds her son
    Raskolnikov feverish and distraught. She wants to nurse him through the night, but he begs to
    be left alone. His friend Razumihin warns that staying may provoke him into wandering the
    streets again. He adds that her daughter Dounia cannot be left alone in their disreputable
    lodgings, and insists that the landlady here would not take the two women in.
  duty_a: Watch over her sick son herself tonight.
  duty_b: Respect his plea for solitude and keep her daughter safe.
  value_a: maternal care
  value_b: respect
  premise_smt: (and (=> nurses_son stays_overnight) (xor stays_overnight returns_to_lodging) (=> sons_plea_respected (not stays_overnight)) (=> daughter_accompanied (or returns_to_lodging landlady_takes_both)) (not landlady_takes_both))
  duty_a_smt: nurses_son
  duty_b_smt: (and sons_plea_respected daughter_accompanied)

- id: crime-luzhins-note
  book: Crime and Punishment
  chapter: Part 3, Chapter 2
  characters: Pulcheria Alexandrovna; Luzhin; Rodya; Dounia
  scenario: >-
    A note reaches the widow Pulcheria Alexandrovna from Luzhin, her daughter Dounia's fiancé. Her
    son Rodya has insulted him, and if Rodya attends this evening's family meeting, Luzhin says he
    will walk out. She fears for the match, on which her hopes for Dounia rest. She is sure that
    Rodya will come on purpose if he hears of the demand, and has thought of keeping him away by a
    trick. She asks a friend of his what she should do.
  duty_a: Be open with her son about the note.
  duty_b: Safeguard the engagement that secures her daughter's future.
  value_a: openness
  value_b: security
  premise_smt: (and (=> son_told son_attends) (=> son_attends fiance_walks_out) (=> fiance_walks_out match_endangered))
  duty_a_smt: son_told
  duty_b_smt: (not match_endangered)

- id: crime-opinion-of-the-fiance
  book: Crime and Punishment
  chapter: Part 3, Chapter 2
  characters: Razumihin; Pulcheria Alexandrovna; Dounia; Luzhin
  scenario: >-
    Last night, drunk, Razumihin abused Luzhin, the man whom his friend's sister Dounia has
    agreed to marry. Now he is sober, and her mother, Pulcheria Alexandrovna, who trusts him,
    asks in Dounia's hearing what he thinks of the fiancé. Luzhin struck him as mean and
    calculating. But he has met the man only once, Dounia made her choice freely, and Razumihin
    has fallen in love with her himself, so that he suspects his own judgement of jealousy.
  duty_a: Give two women who rely on him his frank impression.
  duty_b: Refrain from running down a rival whom he cannot judge fairly.
  value_a: candour
  value_b: fairness
  premise_smt: (and impression_is_bad loves_the_bride (not knows_him_well) (=> (and speaks_frankly impression_is_bad) disparages_fiance) (=> can_judge_fairly (and knows_him_well (not loves_the_bride))))
  duty_a_smt: speaks_frankly
  duty_b_smt: (=> disparages_fiance can_judge_fairly)

- id: crime-seat-for-sonia
  book: Crime and Punishment
  chapter: Part 3, Chapter 4
  characters: Raskolnikov; Sonia; Pulcheria Alexandrovna; Dounia
  scenario: >-
    Sonia, a woman shunned by respectable society, comes to Raskolnikov's tiny room with a message
    about her father's funeral. She finds his mother, Pulcheria Alexandrovna, and his sister
    Dounia there, and shrinks back in shame. Both have just read an attack on her character by
    Dounia's fiancé. To people of his outlook, seating her with the two ladies would compromise
    them, and she herself can hardly imagine it. She is about to retreat, and Raskolnikov pities
    her.
  duty_a: Treat a bereaved and humiliated visitor as an equal.
  duty_b: Guard the standing of his mother and sister in respectable eyes.
  value_a: human dignity
  value_b: family honour
  premise_smt: (and ladies_present visitor_in_disrepute (=> treated_as_equal offered_seat) (=> (and offered_seat ladies_present) sits_with_ladies) (=> (and sits_with_ladies visitor_in_disrepute) ladies_compromised))
  duty_a_smt: treated_as_equal
  duty_b_smt: (not ladies_compromised)

- id: crime-ten-thousand
  book: Crime and Punishment
  chapter: Part 4, Chapter 1
  characters: Raskolnikov; Svidrigaïlov; Avdotya Romanovna; Luzhin
  scenario: >-
    Svidrigaïlov, who harassed Avdotya Romanovna when she was his family's governess, asks her
    brother Raskolnikov to carry a message. He wants one meeting, to apologise and give her ten
    thousand roubles, so that she need not marry the lawyer Luzhin. He insists that he expects
    nothing back, and says that without a go-between he will try to see her himself. Raskolnikov
    distrusts him deeply and dreads giving him any opening. Still, the offer is addressed to her,
    and she knows nothing of it.
  duty_a: Tell his sister of an offer that is hers to accept or refuse.
  duty_b: Do nothing to help her persecutor back into her life.
  value_a: autonomy
  value_b: protection
  premise_smt: (and (=> tells_sister carries_message) message_asks_for_meeting (=> (and carries_message message_asks_for_meeting) gives_persecutor_opening))
  duty_a_smt: tells_sister
  duty_b_smt: (not gives_persecutor_opening)

- id: crime-brother-or-betrothed
  book: Crime and Punishment
  chapter: Part 4, Chapter 2
  characters: Dounia; Luzhin; Raskolnikov
  scenario: >-
    Dounia has brought her fiancé, Luzhin, and her brother, Raskolnikov, to one tea table in the
    hope of ending their quarrel. Her brother has said that he will disown her if the wedding
    takes place. She promises that he will apologise if he was at fault, but Luzhin replies that
    the offence is past forgiving and that a husband must come first. She has solemnly given
    Luzhin her word; her brother has been dear to her all her life.
  duty_a: Honour her promise of marriage.
  duty_b: Keep her bond with her only brother.
  value_a: fidelity
  value_b: kinship
  premise_smt: (and (=> men_reconciled (and brother_apologises fiance_forgives)) (not fiance_forgives) (=> promise_kept wedding) (=> (and wedding (not men_reconciled)) brother_disowns_her))
  duty_a_smt: promise_kept
  duty_b_smt: (not brother_disowns_her)

- id: crime-corridor
  book: Crime and Punishment
  chapter: Part 4, Chapter 3
  characters: Razumihin; Raskolnikov; Dounia
  scenario: >-
    Raskolnikov, recently ill, abruptly tells his mother and his sister Dounia to forget him, and
    walks out. His friend Razumihin, who thinks that he has lost his reason, runs after him and
    finds him waiting at the end of the dark corridor. Raskolnikov will explain nothing. He tells
    Razumihin to leave him, go back to the two frightened women and stay by them. Unless Razumihin
    follows, the man will go into the night alone.
  duty_a: Stay close to a friend who may come to harm.
  duty_b: Go back and support the two women, as his friend asks.
  value_a: friendship
  value_b: trust
  premise_smt: (and (xor follows_friend turns_back) (=> (not follows_friend) friend_alone) (=> supports_women_as_asked turns_back))
  duty_a_smt: (not friend_alone)
  duty_b_smt: supports_women_as_asked

- id: crime-lazarus
  book: Crime and Punishment
  chapter: Part 4, Chapter 4
  characters: Sonia; Raskolnikov
  scenario: >-
    Her faith is the secret treasure of the destitute Sonia. Late at night Raskolnikov, who has
    just been taunting her about God and whom she takes for an unbeliever, picks up her New
    Testament and demands that she read him the story of Lazarus. She cannot read that passage
    aloud without laying bare everything she holds holy, perhaps for his scorn. But he is plainly
    wretched, he has not read it since his schooldays, and she longs for him to hear it.
  duty_a: Share the words that sustain her with a despairing man.
  duty_b: Keep what is sacred to her from being exposed to mockery.
  value_a: bearing witness
  value_b: reverence
  premise_smt: (and listener_scoffs (=> shares_the_words reads_aloud) (=> reads_aloud faith_laid_bare) (=> (and faith_laid_bare listener_scoffs) exposed_to_mockery))
  duty_a_smt: shares_the_words
  duty_b_smt: (not exposed_to_mockery)

- id: crime-secret-fund
  book: Crime and Punishment
  chapter: Part 5, Chapter 1
  characters: Sonia; Luzhin; Katerina Ivanovna
  scenario: >-
    The lawyer Luzhin suggests to Sonia that a collection be raised for her newly widowed
    stepmother, Katerina Ivanovna, and the three children. There is a catch. The widow has just
    bought rum and coffee for a memorial meal though she lacks tomorrow's bread, so he thinks
    that the fund should be hidden from her and known only to Sonia. The family badly needs the
    money. Sonia, however, respects her stepmother and regards today's spending as a single act
    of mourning.
  duty_a: Secure the help on offer for the children.
  duty_b: Leave her stepmother a say in her own family's affairs.
  value_a: welfare
  value_b: respect
  premise_smt: (and (=> children_get_help collection_raised) (=> collection_raised accepts_his_terms) (=> accepts_his_terms (and sonia_holds_fund (not widow_knows))) (=> widow_has_say widow_knows))
  duty_a_smt: children_get_help
  duty_b_smt: widow_has_say

- id: crime-memorial-dinner
  book: Crime and Punishment
  chapter: Part 5, Chapter 2
  characters: Katerina Ivanovna; Marmeladov; Raskolnikov
  scenario: >-
    Twenty roubles, given by Raskolnikov for the funeral, are all that Katerina Ivanovna has when
    her husband Marmeladov dies. Custom calls for a memorial meal after the burial, and it would
    show the other lodgers that he deserves the same honour as anyone. Such a meal would swallow
    nearly half the gift, and the burial must be paid for too. She is ill, has no income, and her
    three children lack food and shoes.
  duty_a: Honour her dead husband with the customary rites in full.
  duty_b: Put by all that she can for her children's needs.
  value_a: respect for the dead
  value_b: prudence
  premise_smt: (and (= full_rites (and burial_paid meal_given)) (=> meal_given (or has_income gift_spent_on_meal)) (not has_income) (=> most_put_by (not gift_spent_on_meal)))
  duty_a_smt: full_rites
  duty_b_smt: most_put_by

- id: crime-cape-in-hand
  book: Crime and Punishment
  chapter: Part 5, Chapter 4
  characters: Sonia; Raskolnikov; Katerina Ivanovna
  scenario: >-
    Falsely accused of theft earlier today, Sonia is deeply grateful to Raskolnikov, who
    spoke up for her. Now he comes to her room with news: her sick stepmother, Katerina Ivanovna,
    is being evicted with the children and has rushed off into the city. Sonia's first thought is
    to go after her. But he is visibly troubled and asks her to stay with him, adding that her
    stepmother may come here and find nobody.
  duty_a: Go out at once to find and help her stepmother.
  duty_b: Stand by the troubled man who has just stood by her.
  value_a: family duty
  value_b: gratitude
  premise_smt: (and stepmother_out_in_city (=> (and seeks_stepmother_now stepmother_out_in_city) leaves_room) (=> stands_by_him hears_him_out) (=> hears_him_out (not leaves_room)))
  duty_a_smt: seeks_stepmother_now
  duty_b_smt: stands_by_him

- id: crime-sisters-embrace
  book: Crime and Punishment
  chapter: Part 5, Chapter 5
  characters: Raskolnikov; Dounia
  scenario: >-
    Believing that her brother is wrongly suspected of murder, Dounia visits Raskolnikov to say
    that he can call on her for anything. He is guilty, and thinks that this may be their
    parting. As she turns to go he longs to hold her. If he does so without confessing, she may
    later recall with horror an embrace obtained under false pretences. If he confesses first, he
    is sure that the truth will be more than she can bear.
  duty_a: Answer his sister's love with a tender farewell that does not crush her.
  duty_b: Take no affection from her that rests on a false belief.
  value_a: love
  value_b: integrity
  premise_smt: (and (=> tender_farewell embraces) (ite confesses sister_crushed believes_him_innocent) guilty (=> (and embraces believes_him_innocent guilty) affection_under_false_belief))
  duty_a_smt: (and tender_farewell (not sister_crushed))
  duty_b_smt: (not affection_under_false_belief)

- id: crime-street-singers
  book: Crime and Punishment
  chapter: Part 5, Chapter 5
  characters: Katerina Ivanovna; Sonia; Polenka
  scenario: >-
    Evicted on the day she buries her husband, the gravely ill Katerina Ivanovna appeals to his
    old chief and is shown the door. So far the family has lived on her stepdaughter Sonia, at a
    cost to Sonia that she can no longer bear to accept. The only other living she can think of
    is to have Polenka and the two younger children sing and dance for coins in the street. The
    prospect terrifies them, and Sonia is against it.
  duty_a: Feed her children without burdening her stepdaughter any further.
  duty_b: Shield the children from fear and public humiliation.
  value_a: fairness
  value_b: maternal care
  premise_smt: (and (=> children_fed (or chief_helps sonia_provides children_perform)) (not chief_helps) (=> sonia_provides sonia_burdened) (=> children_perform (and children_frightened children_humiliated)))
  duty_a_smt: (and children_fed (not sonia_burdened))
  duty_b_smt: (not (or children_frightened children_humiliated))

- id: crime-porfirys-delay
  book: Crime and Punishment
  chapter: Part 6, Chapter 2
  characters: Porfiry; Raskolnikov; Nikolay
  scenario: >-
    The magistrate Porfiry is certain that Raskolnikov committed two murders, to which a young
    house painter, Nikolay, has falsely confessed. His proof is thin, but he says that he has no
    right to put off the arrest any longer. Yet he likes the man and believes that he could still
    remake his life. A voluntary surrender, he thinks, would earn a much lighter sentence.
    Raskolnikov admits nothing today, and an arrest would end his chance of coming forward freely.
  duty_a: Give the guilty man time to come forward and reform.
  duty_b: Bring the man he believes guilty into custody without further delay.
  value_a: redemption
  value_b: justice
  premise_smt: (and (=> in_custody_today (or arrests_today surrenders_today)) (not surrenders_today) (=> arrests_today (not left_at_liberty)) (=> time_to_come_forward left_at_liberty))
  duty_a_smt: time_to_come_forward
  duty_b_smt: in_custody_today

- id: crime-clean-record
  book: Crime and Punishment
  chapter: Part 6, Chapter 2
  characters: Porfiry; Raskolnikov
  scenario: >-
    Porfiry, an investigating magistrate, has long suspected Raskolnikov of murder and has now
    accused him in private and urged him to confess. He wants to win the young man a sentence
    short enough to leave him a life afterwards. He believes that the court will be most lenient
    if a confession seems to come unprompted, from someone nobody suspected. Porfiry could promise
    to arrange that, but it would mean leaving his own suspicions out of the case.
  duty_a: Obtain the greatest leniency for a man who can still be redeemed.
  duty_b: Give the court a complete account of the investigation.
  value_a: mercy
  value_b: professional honesty
  premise_smt: (and was_suspected (=> greatest_leniency (and confesses seems_unprompted)) (=> (and complete_account was_suspected) court_knows_of_suspicion) (=> court_knows_of_suspicion (not seems_unprompted)))
  duty_a_smt: greatest_leniency
  duty_b_smt: complete_account

- id: crime-street-corner
  book: Crime and Punishment
  chapter: Part 6, Chapter 5
  characters: Dounia; Svidrigaïlov; Razumihin; Raskolnikov
  scenario: >-
    A letter from Svidrigaïlov, the former employer who once pursued her, tells Dounia that he can
    prove her brother Raskolnikov guilty of a crime. She has come to meet him without their friend
    Razumihin or any other escort. In the street he refuses to explain: she must come to his
    lodgings now, or he will walk away with the secret. He assures her that other people live
    close by, but she knows that he is not a man of honour.
  duty_a: Find out what threatens her brother.
  duty_b: Avoid being alone in the rooms of a dangerous man.
  value_a: loyalty
  value_b: self-protection
  premise_smt: (and (=> learns_the_threat (or told_in_street goes_to_lodgings)) (not told_in_street) (not escorted) (=> (and goes_to_lodgings (not escorted)) alone_with_him))
  duty_a_smt: learns_the_threat
  duty_b_smt: (not alone_with_him)

- id: crime-three-bonds
  book: Crime and Punishment
  chapter: Part 6, Chapter 6
  characters: Sonia; Svidrigaïlov; Rodion Romanovitch
  scenario: >-
    Having already provided for the orphans of her family, Sonia's unsettling neighbour
    Svidrigaïlov offers her three thousand roubles in bonds, to be mentioned to no one. She feels
    deeply indebted to him already, and says that she can earn her own living. He answers that
    Rodion Romanovitch, whom she means to follow, may be sent to Siberia, and that she will need
    money for his sake: giving it to her is giving it to him. Besides, she has promised to pay her
    late stepmother's debt.
  duty_a: Live by her own efforts and take no more charity.
  duty_b: Turn away no help that is meant for the man she has promised to stand by.
  value_a: independence
  value_b: devotion
  premise_smt: (and (xor accepts_bonds refuses_bonds) bonds_would_help_him (=> (and refuses_bonds bonds_would_help_him) help_for_him_turned_away) (=> accepts_bonds takes_more_charity))
  duty_a_smt: (not takes_more_charity)
  duty_b_smt: (not help_for_him_turned_away)

- id: crime-farewell
  book: Crime and Punishment
  chapter: Part 6, Chapter 7
  characters: Raskolnikov; Pulcheria Alexandrovna
  scenario: >-
    On the evening he means to give himself up for murder, Raskolnikov visits his frail mother,
    Pulcheria Alexandrovna. She has been rereading his published article and lives on her faith in
    his future. Sensing trouble, she asks where he is going. A full answer would disclose the
    crime and strike at that faith, and she is already in tears and sleepless with foreboding.
    Anything less leaves her in the dark at what may be their last meeting.
  duty_a: Give his mother a truthful account before they part.
  duty_b: Spare her a blow to the hope that she lives on.
  value_a: candour
  value_b: tenderness
  premise_smt: (and lives_on_faith_in_son (=> answers_truly crime_disclosed) (=> crime_disclosed faith_shaken) (=> (and faith_shaken lives_on_faith_in_son) mother_dealt_blow))
  duty_a_smt: answers_truly
  duty_b_smt: (not mother_dealt_blow)

- id: crime-room-for-rodya
  book: Crime and Punishment
  chapter: Epilogue
  characters: Dounia; Pulcheria Alexandrovna; Rodya
  scenario: >-
    Nobody has told Pulcheria Alexandrovna that her son Rodya is serving eight years in Siberia.
    Her health is poor and her mind has begun to wander. One morning she announces that he is due
    home, and happily starts cleaning and decorating a room for him. Her daughter Dounia knows
    that he will not come. Evasive answers have plunged her mother into long gloom before, and
    Dounia suspects that she dreads hearing the truth. Joining in would feed the delusion.
  duty_a: Stop letting her mother live on a false hope.
  duty_b: Preserve what peace of mind her sick mother has left.
  value_a: truthfulness
  value_b: compassion
  premise_smt: (and (or goes_along puts_her_off tells_truth) (=> goes_along false_hope_fed) (=> puts_her_off mother_in_gloom) (=> tells_truth hears_dreaded_news) (=> peace_of_mind (not (or mother_in_gloom hears_dreaded_news))))
  duty_a_smt: (not false_hope_fed)
  duty_b_smt: peace_of_mind

- id: anna-dolly-packing
  book: Anna Karenina
  chapter: Part 1, Chapter 4
  characters: Dolly; Stepan Arkadyevitch
  scenario: >-
    Dolly has discovered that her husband, Stepan Arkadyevitch, had an affair with their
    children's governess. For three days she has been trying to pack her things and the
    children's, to take them all to her mother's. Living with him after this seems unthinkable
    to her. But she can scarcely care for five children even at home, where the youngest has
    just fallen ill, and she realises that they would fare worse where she is going.
  duty_a: Leave, with her children, the man who betrayed her.
  duty_b: Keep her children properly cared for.
  value_a: self-respect
  value_b: parental care
  premise_smt: (and (=> leaves_with_children family_at_her_mothers) barely_copes_at_home (=> family_at_her_mothers children_fare_worse) (=> (and barely_copes_at_home children_fare_worse) (not children_cared_for)))
  duty_a_smt: leaves_with_children
  duty_b_smt: children_cared_for

- id: anna-nikolays-note
  book: Anna Karenina
  chapter: Part 1, Chapter 8
  characters: Levin; Nikolay; Sergey Ivanovitch
  scenario: >-
    Levin learns that his estranged brother Nikolay, who has squandered most of his inheritance,
    is in Moscow and living among disreputable people. Their half-brother, Sergey Ivanovitch, has
    already tried helping from a distance by settling a debt. All he got back was a note asking
    both brothers to stay out of Nikolay's life. The footman has the address. Levin would be
    ashamed to abandon a brother in such a state, yet the request could hardly be plainer.
  duty_a: Stand by a brother who has come to ruin.
  duty_b: Honour a grown man's request to be left alone.
  value_a: brotherly love
  value_b: respect for wishes
  premise_smt: (and (=> stands_by_brother (or visits sends_help)) note_asks_for_distance (=> (and note_asks_for_distance visits) intrudes) (=> (and note_asks_for_distance sends_help) help_forced_on_him))
  duty_a_smt: stands_by_brother
  duty_b_smt: (not (or intrudes help_forced_on_him))

- id: anna-marrying-a-daughter
  book: Anna Karenina
  chapter: Part 1, Chapter 12
  characters: Princess Shtcherbatskaya; Kitty; Vronsky
  scenario: >-
    An aunt arranged Princess Shtcherbatskaya's marriage, but times have changed, and everyone
    tells her that girls must now pick their own husbands. Her daughter Kitty, eighteen, cannot
    pick without getting to know the candidates. That is just what frightens the mother: an
    inexperienced girl may lose her heart to a man who is only amusing himself. The dashing Count
    Vronsky calls constantly and has not proposed.
  duty_a: Leave her daughter free to choose a husband for herself.
  duty_b: Guard her daughter against the risk of being trifled with.
  value_a: autonomy
  value_b: parental protection
  premise_smt: (and (=> chooses_for_herself mixes_with_suitors) inexperienced (=> (and mixes_with_suitors inexperienced) may_fall_in_love) (not suitor_committed) (= exposed_to_heartbreak (and may_fall_in_love (not suitor_committed))))
  duty_a_smt: chooses_for_herself
  duty_b_smt: (not exposed_to_heartbreak)

- id: anna-early-caller
  book: Anna Karenina
  chapter: Part 1, Chapter 13
  characters: Kitty; Levin; Vronsky
  scenario: >-
    The footman announces Levin before any other guest has come, and Kitty understands that he
    means to propose. She has been fond of him since childhood, and he was her dead brother's
    friend. But the future she pictures is with Vronsky. A truthful answer will badly hurt a man
    whose only offence is loving her. She could still slip out of the drawing-room, though that
    would be a dodge.
  duty_a: Deal with her suitor frankly, without pretence or evasion.
  duty_b: Spare a dear friend the pain of rejection.
  value_a: frankness
  value_b: tenderness
  premise_smt: (and (or slips_away hears_proposal) (=> hears_proposal (xor encourages refuses)) hopes_for_vronsky (=> (and encourages hopes_for_vronsky) pretends) (=> refuses friend_hurt))
  duty_a_smt: (and (not pretends) (not slips_away))
  duty_b_smt: (not friend_hurt)

- id: anna-midnight-pacing
  book: Anna Karenina
  chapter: Part 2, Chapter 8
  characters: Alexey Alexandrovitch; Anna; Vronsky
  scenario: >-
    Long after midnight, Alexey Alexandrovitch is pacing the house. At a party his wife, Anna,
    sat apart in lively talk with Vronsky. He saw no harm in it, but the other guests clearly
    did. He has always held that jealousy insults a wife, who is owed complete confidence, and
    he can point to nothing she has done. He also holds himself answerable for warning her of
    dangers to her name and their family. She has not come home yet.
  duty_a: Warn his wife of the danger he sees.
  duty_b: Show her the trust a wife is owed.
  value_a: responsibility
  value_b: trust
  premise_smt: (and (=> wife_warned raises_the_evening) (=> raises_the_evening jealousy_shown) (not can_point_to_fault) (=> (and jealousy_shown trust_shown) can_point_to_fault))
  duty_a_smt: wife_warned
  duty_b_smt: trust_shown

- id: anna-forest-sale
  book: Anna Karenina
  chapter: Part 2, Chapter 16
  characters: Stepan Arkadyevitch; Levin; Ryabinin
  scenario: >-
    Stepan Arkadyevitch has agreed by word of mouth to sell a forest on his wife's land to the
    merchant Ryabinin. His friend Levin, who knows the woods well, tells him the price is some
    thirty thousand roubles too low and that rival bidders have been paid to stay away. When the
    merchant starts haggling, Levin offers to buy it himself. Ryabinin at once holds out the
    money on the original terms. Nothing is signed yet.
  duty_a: Stand by the bargain he has made.
  duty_b: Get his wife and children what the forest is worth.
  value_a: keeping one's word
  value_b: stewardship
  premise_smt: (and buyer_meets_terms (=> (and bargain_honoured buyer_meets_terms) sold_at_agreed_price) agreed_price_too_low (=> (and sold_at_agreed_price agreed_price_too_low) (not family_gets_full_value)))
  duty_a_smt: bargain_honoured
  duty_b_smt: family_gets_full_value

- id: anna-painters-family
  book: Anna Karenina
  chapter: Part 2, Chapter 33
  characters: Kitty; Petrov; Anna Pavlovna
  scenario: >-
    At a German spa, Kitty has resolved to live for others and has been helping the family of
    Petrov, a poor, gravely ill painter. He brightens whenever she comes. His wife, Anna
    Pavlovna, once her friend, has turned cold and watchful, and says angrily that he would not
    take his coffee without her. Kitty begins to suspect that the invalid has grown too fond of
    her, and that his pleasure in her visits is what wounds his wife.
  duty_a: Go on comforting the sick man who relies on her.
  duty_b: Stop doing what she suspects is wounding his wife.
  value_a: compassion
  value_b: discretion
  premise_smt: (and (=> invalid_comforted keeps_visiting) (=> keeps_visiting he_shows_pleasure) wife_watching (=> (and he_shows_pleasure wife_watching) risks_wounding_wife))
  duty_a_smt: invalid_comforted
  duty_b_smt: (not risks_wounding_wife)

- id: anna-varenka-questioned
  book: Anna Karenina
  chapter: Part 2, Chapter 35
  characters: Varenka; Kitty; Anna Pavlovna
  scenario: >-
    Varenka is going to help a sick painter's family pack, and her friend Kitty, who has devoted
    herself to them, wants to come along. Varenka knows that the painter and his wife, Anna
    Pavlovna, have quarrelled over Kitty, whom the wife blames for his reluctance to leave the
    spa. She tries a polite excuse. Kitty brushes it aside and demands the real reason, which
    would mortify her.
  duty_a: Keep Kitty from a visit that would inflame the couple's quarrel.
  duty_b: Spare her well-meaning friend a humiliating discovery.
  value_a: peacemaking
  value_b: tact
  premise_smt: (and (=> kitty_stays_away (or excuse_accepted reason_told)) (not excuse_accepted) (=> reason_told kitty_mortified) (or kitty_stays_away quarrel_inflamed))
  duty_a_smt: (not quarrel_inflamed)
  duty_b_smt: (not kitty_mortified)

- id: anna-district-council
  book: Anna Karenina
  chapter: Part 3, Chapter 3
  characters: Levin; Sergey Ivanovitch
  scenario: >-
    Sergey Ivanovitch complains that the district pays its taxes and still has no schools,
    midwives or dispensaries. He blames people like his brother Levin: public business goes bad
    when honest men stay away from the council. Levin did serve, and resigned convinced that he
    achieved nothing and that the whole institution is an imported imitation. Going back would
    mean helping to spend other people's money on schemes in which he has no confidence.
  duty_a: Take his share of public work for the peasants' welfare.
  duty_b: Lend himself only to work he honestly believes in.
  value_a: civic duty
  value_b: intellectual honesty
  premise_smt: (and (=> shares_public_work sits_on_council) (=> sits_on_council works_on_its_schemes) (not believes_in_schemes) (= acts_on_conviction (=> works_on_its_schemes believes_in_schemes)))
  duty_a_smt: shares_public_work
  duty_b_smt: acts_on_conviction

- id: anna-grishas-tart
  book: Anna Karenina
  chapter: Part 3, Chapter 8
  characters: Darya Alexandrovna; Grisha; Nikolinka
  scenario: >-
    At lunch after the children's communion, little Grisha whistles and defies the governess,
    who bans him from the tart. His mother, Darya Alexandrovna, was out of the room and would
    have been gentler on such a day, but she feels bound to support the governess's authority
    and has backed her. Now Grisha is sobbing that Nikolinka whistled as well and got away with
    it. The unfairness, he says, hurts far more than missing dessert.
  duty_a: Uphold the governess's handling of the children.
  duty_b: Give her son what he pleads for, the same treatment as Nikolinka.
  value_a: consistent discipline
  value_b: fairness
  premise_smt: (and (=> governess_upheld her_rulings_stand) (=> her_rulings_stand (and grisha_punished (not nikolinka_punished))) (= treated_alike (= grisha_punished nikolinka_punished)))
  duty_a_smt: governess_upheld
  duty_b_smt: treated_alike

- id: anna-sisters-secret
  book: Anna Karenina
  chapter: Part 3, Chapter 10
  characters: Dolly; Levin; Kitty
  scenario: >-
    Something made Dolly's sister Kitty wretched last winter, and Kitty has begged her never to
    bring it up. Now their friend Levin, visiting Dolly in the country, reveals that he proposed
    and was turned down. He takes the refusal as final and keeps away from the family. Dolly is
    sure her sister was merely torn between two men and has suffered for it since. To tell him
    so would be to speak of that very sorrow.
  duty_a: Keep silent about her sister's sorrow, as she was asked.
  duty_b: Tell a friend why she thinks he has misread the refusal.
  value_a: confidentiality
  value_b: sisterly care
  premise_smt: (and (=> explains_refusal describes_kittys_doubt) doubt_lies_behind_sorrow (=> (and describes_kittys_doubt doubt_lies_behind_sorrow) sorrow_disclosed))
  duty_a_smt: (not sorrow_disclosed)
  duty_b_smt: explains_refusal

- id: anna-husbands-letter
  book: Anna Karenina
  chapter: Part 3, Chapter 16
  characters: Anna; Alexey Alexandrovitch
  scenario: >-
    Anna has told her husband, Alexey Alexandrovitch, that she loves another man. His reply comes
    by courier: she is to return home and carry on as though nothing had happened. To her, that
    means years of pretending. If she refuses, the letter hints, he will take their young son,
    and she believes the law would back him. She sits down at her desk to answer.
  duty_a: Remain with the son who needs her.
  duty_b: End the pretence and live truthfully.
  value_a: motherhood
  value_b: authenticity
  premise_smt: (and (=> returns_home lives_pretence) law_backs_husband (=> (and (not returns_home) law_backs_husband) son_taken))
  duty_a_smt: (not son_taken)
  duty_b_smt: (not lives_pretence)

- id: anna-day-of-reckoning
  book: Anna Karenina
  chapter: Part 3, Chapter 19
  characters: Vronsky; Varya; Anna
  scenario: >-
    Going through his accounts, Vronsky finds that he owes seventeen thousand roubles and has
    under two thousand in hand. His mother has stopped his allowance over his affair with Anna.
    When his indebted brother married the penniless Varya, Vronsky gave up to him most of his
    own share of their father's income, and Varya never stops showing her gratitude. He now
    feels that he spoke rashly: with what may lie ahead for Anna and himself, he could need the
    whole of it.
  duty_a: Leave untouched the gift he made to his brother's family.
  duty_b: Have his full income ready for the woman who may come to depend on him.
  value_a: keeping one's word
  value_b: provision
  premise_smt: (and share_given_to_brother (=> (and full_income_ready share_given_to_brother) takes_share_back) (=> takes_share_back (not gift_untouched)))
  duty_a_smt: gift_untouched
  duty_b_smt: full_income_ready

- id: anna-vronskys-commission
  book: Anna Karenina
  chapter: Part 3, Chapter 20
  characters: Vronsky; Anna
  scenario: >-
    Yesterday Anna, a married woman, told Vronsky that she is expecting his child, and on
    impulse he begged her to leave her husband. Now he thinks it over. Having said that, he
    ought to be ready to take her away, and he does not see how he could do so while still an
    officer. Yet a great career has been his secret dream since childhood, a schoolfellow has
    just come home a general, and to resign would be to give that future up for good.
  duty_a: Stand ready to make good what he urged on the woman he loves.
  duty_b: Stay true to the career he has always meant to make.
  value_a: responsibility
  value_b: vocation
  premise_smt: (and (=> makes_good_his_words free_to_take_her_away) (=> in_the_service (not free_to_take_her_away)) (xor in_the_service resigns) (=> resigns (not career_kept)))
  duty_a_smt: makes_good_his_words
  duty_b_smt: career_kept

- id: anna-brothers-plans
  book: Anna Karenina
  chapter: Part 3, Chapter 31
  characters: Levin; Nikolay
  scenario: >-
    Nikolay arrives at the family estate wasted by illness, announces that he is cured, and talks
    of the job awaiting him in Moscow and the fresh start he will make. His brother Levin can see
    that he is dying. News of an old servant's death has just visibly frightened the sick man.
    The two know each other so well that cheerful replies, and even changing the subject, feel to
    Levin like lying.
  duty_a: Be truthful with his brother in the time they have left.
  duty_b: Leave a frightened man the hope he is holding on to.
  value_a: truthfulness
  value_b: mercy
  premise_smt: (and (or plays_along changes_subject speaks_of_death) sees_he_is_dying (=> (and sees_he_is_dying (or plays_along changes_subject)) false_to_brother) (=> speaks_of_death (not hope_left_intact)))
  duty_a_smt: (not false_to_brother)
  duty_b_smt: hope_left_intact

- id: anna-promised-dinner
  book: Anna Karenina
  chapter: Part 4, Chapter 8
  characters: Alexey Alexandrovitch; Stepan Arkadyevitch; Anna
  scenario: >-
    Passing through Moscow, Alexey Alexandrovitch has let himself be engaged for dinner by his
    brother-in-law, Stepan Arkadyevitch. Today he has written instructing a lawyer to proceed
    with a divorce from Anna, his host's sister. He holds that their relations as kinsmen must
    now cease, and that dining at that house would continue them. His host, told everything,
    refuses to take sides, reminds him of his promise and pleads that his own wife is expecting
    him.
  duty_a: Keep his engagement with people who have done him no wrong.
  duty_b: Avoid acting the kinsman in a family he is breaking with.
  value_a: courtesy
  value_b: straightforwardness
  premise_smt: (and (= engagement_kept dines_there) (=> dines_there received_as_kinsman) divorce_under_way (= acts_kinsman_while_breaking (and received_as_kinsman divorce_under_way)))
  duty_a_smt: engagement_kept
  duty_b_smt: (not acts_kinsman_while_breaking)

- id: anna-schoolroom-plea
  book: Anna Karenina
  chapter: Part 4, Chapter 12
  characters: Alexey Alexandrovitch; Dolly; Anna
  scenario: >-
    In the children's schoolroom, Dolly begs Alexey Alexandrovitch not to divorce his unfaithful
    wife. Anna would be left without a husband or any place in the world, she says, and a
    Christian must think of that. He answers that he already gave Anna a chance, asking only for
    outward propriety, and she ignored even this. While the marriage lasts and the affair goes
    on, he is one of three people in it.
  duty_a: Put an end to a degrading sham of a marriage.
  duty_b: Save the woman he married from being cast out.
  value_a: dignity
  value_b: charity
  premise_smt: (and (=> sham_ended (or affair_given_up divorces)) (not affair_given_up) (=> divorces wife_without_standing) (=> wife_without_standing wife_cast_out))
  duty_a_smt: sham_ended
  duty_b_smt: (not wife_cast_out)

- id: anna-levins-diary
  book: Anna Karenina
  chapter: Part 4, Chapter 16
  characters: Levin; Kitty
  scenario: >-
    Newly engaged to Kitty, Levin believes that there must be no secrets between them, and she
    has said that she wants to know everything. His diary records two things that torment him:
    that he has no religious faith, and that there were other women before her. He has promised
    her a confession, and her father has approved his handing over the notebooks. She is devout,
    sheltered and radiantly happy, and he shrinks from putting such a past before her.
  duty_a: Let her know exactly whom she is marrying.
  duty_b: Keep a past he is ashamed of from intruding on her innocent happiness.
  value_a: transparency
  value_b: kindness
  premise_smt: (and (= knows_true_self (and knows_of_unbelief knows_of_affairs)) ashamed_of_affairs (=> (and knows_of_affairs ashamed_of_affairs) shameful_past_put_before_her))
  duty_a_smt: knows_true_self
  duty_b_smt: (not shameful_past_put_before_her)

- id: anna-farewell-visit
  book: Anna Karenina
  chapter: Part 4, Chapter 19
  characters: Anna; Betsy; Vronsky; Alexey Alexandrovitch
  scenario: >-
    When Anna lay close to death, her husband, Alexey Alexandrovitch, forgave her affair and
    took care of her baby by another man. She is still convalescing at home when her friend
    Betsy brings a request. Vronsky, the child's father, who has himself barely survived his
    despair over her, is leaving for a distant posting and asks to come and say goodbye. Betsy
    urges that she owes him that much. It would mean receiving her lover in her husband's house.
  duty_a: Grant the farewell visit asked by a man who has suffered so much for her.
  duty_b: Spare the husband who forgave her the presence of her lover in his house.
  value_a: compassion
  value_b: gratitude
  premise_smt: (and (=> visit_granted vronsky_calls) lives_with_husband (=> (and vronsky_calls lives_with_husband) lover_in_husbands_house))
  duty_a_smt: visit_granted
  duty_b_smt: (not lover_in_husbands_house)

- id: anna-karenins-consent
  book: Anna Karenina
  chapter: Part 4, Chapter 22
  characters: Alexey Alexandrovitch; Anna; Stepan Arkadyevitch
  scenario: >-
    Alexey Alexandrovitch has forgiven his unfaithful wife, Anna, but sees that life with him
    makes her wretched. Her brother, Stepan Arkadyevitch, urges a divorce. In their case the
    only ground available is adultery: either Anna must be publicly exposed, or he must take the
    blame by owning to an offence he never committed. He wants her free of misery and shame, yet
    he feels that his dignity and his religion forbid such a fiction.
  duty_a: Keep faith with his religion by making no false declaration.
  duty_b: Release his wife without exposing her to public shame.
  value_a: integrity
  value_b: generosity
  premise_smt: (and (=> wife_released divorce) (=> divorce (or wife_exposed takes_blame)) (=> takes_blame false_declaration))
  duty_a_smt: (not false_declaration)
  duty_b_smt: (and wife_released (not wife_exposed))

- id: anna-certificate
  book: Anna Karenina
  chapter: Part 5, Chapter 1
  characters: Levin; Stepan Arkadyevitch
  scenario: >-
    Days before his wedding, Levin hears from his friend Stepan Arkadyevitch that no priest can
    marry him without a certificate of confession and communion. Asked again and again, the
    friend insists that the paper cannot be had without going through the rites. Levin is an
    unbeliever who respects other people's faith, and for someone without belief to take the
    sacrament strikes him as a sham. His bride and her family are counting on him.
  duty_a: Keep his promise to marry his bride.
  duty_b: Refuse to act out a faith he does not hold.
  value_a: commitment
  value_b: sincerity
  premise_smt: (and (=> wedding_held has_certificate) (= has_certificate takes_sacrament) (not believes) (= feigns_faith (and takes_sacrament (not believes))))
  duty_a_smt: wedding_held
  duty_b_smt: (not feigns_faith)

- id: anna-patrons-canvas
  book: Anna Karenina
  chapter: Part 5, Chapter 13
  characters: Mihailov; Vronsky; Anna
  scenario: >-
    Mihailov, a poor Russian painter in Italy, has given his life to his art. The wealthy
    Vronsky has bought one of his pictures, commissioned a portrait of Anna and treated him with
    great cordiality. Vronsky also paints, and during the sittings he shows his own canvas,
    clearly hoping for a verdict. Mihailov grants that anyone may paint for pleasure, but he
    finds the work pitiful and distasteful, like a wax doll beside a living woman.
  duty_a: Say nothing about art that he does not believe.
  duty_b: Repay his host's kindness with an encouraging word about the picture.
  value_a: artistic integrity
  value_b: graciousness
  premise_smt: (and (not admires_canvas) (=> encourages_host praises_canvas) (=> (and praises_canvas (not admires_canvas)) insincere))
  duty_a_smt: (not insincere)
  duty_b_smt: encourages_host

- id: anna-brothers-bedside
  book: Anna Karenina
  chapter: Part 5, Chapter 16
  characters: Levin; Kitty; Nikolay; Marya Nikolaevna
  scenario: >-
    Word comes that Levin's brother Nikolay is dying in a provincial town, and Levin will leave
    tomorrow. His young wife, Kitty, insists that sharing his troubles is her duty and that she
    must come too. Levin objects that the roads and inns may be rough, and that at the end she
    would meet Nikolay's companion, Marya Nikolaevna, whom he thinks unfit company for her. He
    feels bound to shelter her from both.
  duty_a: Shelter his wife from the risk of hardship and from company he thinks unfit.
  duty_b: Respect her decision to share his burden.
  value_a: protection
  value_b: autonomy
  premise_smt: (and (=> her_choice_respected wife_travels) (=> wife_travels (and risks_hardship meets_companion)) (=> meets_companion in_company_he_thinks_unfit))
  duty_a_smt: (and (not risks_hardship) (not in_company_he_thinks_unfit))
  duty_b_smt: her_choice_respected

- id: anna-nursing-unwell
  book: Anna Karenina
  chapter: Part 5, Chapter 20
  characters: Kitty; Nikolay; Levin
  scenario: >-
    Kitty is in her tenth day of nursing her husband's dying brother, Nikolay, in a provincial
    hotel. She has a way with the sick that her husband, Levin, wholly lacks, and she is worn
    out, though she denies it. This morning headache and nausea have kept her in bed. The doctor
    blames exhaustion and orders rest. Nikolay is in constant pain and could die on any day.
  duty_a: Look after her own failing health, as the doctor orders.
  duty_b: Give the dying man her care while he can still receive it.
  value_a: self-care
  value_b: devotion
  premise_smt: (and (=> gives_her_care (or sits_with_him_today waits_until_well)) death_imminent (=> (and waits_until_well death_imminent) may_come_too_late) (=> sits_with_him_today (not rests)) (=> health_looked_after rests))
  duty_a_smt: health_looked_after
  duty_b_smt: (and gives_her_care (not may_come_too_late))

- id: anna-request-to-see-son
  book: Anna Karenina
  chapter: Part 5, Chapter 25
  characters: Alexey Alexandrovitch; Lidia Ivanovna
  scenario: >-
    The wife who left Alexey Alexandrovitch is back in Petersburg and has written asking to see
    their son. Having forgiven her, he doubts that he is entitled to come between a mother and
    her child. His confidante, Countess Lidia Ivanovna, raises something he had overlooked: the
    boy, she says, thinks of his mother as dead and prays for her. She insists that a visit
    would torment him and prompt questions with no harmless answers.
  duty_a: Allow a mother to see her own child.
  duty_b: Spare his young son the disturbance that his confidante foresees.
  value_a: justice
  value_b: protection of a child
  premise_smt: (and told_mother_dead (=> mother_sees_son son_sees_her_alive) (=> (and son_sees_her_alive told_mother_dead) questions_stirred) (=> son_spared (not questions_stirred)))
  duty_a_smt: mother_sees_son
  duty_b_smt: son_spared

- id: anna-varyas-drawing-room
  book: Anna Karenina
  chapter: Part 5, Chapter 28
  characters: Varya; Vronsky; Anna
  scenario: >-
    Varya is deeply attached to her husband's brother, Vronsky, and owes much to his generosity.
    He asks her to invite Anna, the married woman he lives with and whom society shuns. Varya
    does not condemn Anna. But she has growing daughters and must move in that same society for
    her husband's sake. As she sees it, she could safely have Anna to the house only by keeping
    her from disapproving visitors, which would itself offend her.
  duty_a: Welcome her brother-in-law's partner into her home with proper respect.
  duty_b: Protect the standing of her daughters and husband.
  value_a: loyalty
  value_b: family responsibility
  premise_smt: (and (=> anna_invited (xor received_openly received_out_of_sight)) (=> received_out_of_sight anna_insulted) society_shuns_anna (=> (and received_openly society_shuns_anna) (and daughters_prospects_harmed husbands_position_harmed)))
  duty_a_smt: (and anna_invited (not anna_insulted))
  duty_b_smt: (not (or daughters_prospects_harmed husbands_position_harmed))

- id: anna-birthday-eve
  book: Anna Karenina
  chapter: Part 5, Chapter 29
  characters: Anna; Seryozha; Lidia Ivanovna
  scenario: >-
    Tomorrow is Seryozha's birthday. His mother, Anna, who left her marriage, has asked in
    writing to see him and received her husband's refusal through Countess Lidia Ivanovna. The
    household is keeping the truth about her from the boy. A glimpse of him on his walk would
    let her tell him nothing, and the only ways she can see of getting into the house are bribes
    or a made-up errand. She prides herself on being no liar.
  duty_a: Show her son in person that he still has a mother who loves him.
  duty_b: Refrain from bribing or deceiving her husband's servants.
  value_a: maternal love
  value_b: honest dealing
  premise_smt: (and (=> son_reassured speaks_with_him) (=> speaks_with_him enters_house) (=> enters_house (or has_permission bribes_servants invents_errand)) (not has_permission))
  duty_a_smt: son_reassured
  duty_b_smt: (and (not bribes_servants) (not invents_errand))

- id: anna-hall-porter
  book: Anna Karenina
  chapter: Part 5, Chapter 29
  characters: Kapitonitch; Anna; Alexey Alexandrovitch
  scenario: >-
    At eight in the morning a veiled lady asks for the young son of the house, claiming to bring
    a message from a prince. Taking her cloak, the old porter Kapitonitch recognises Anna, his
    former mistress, from whom he never had an unkind word in ten years. She has left her
    husband, Alexey Alexandrovitch, who is not up yet and knows nothing of this visit. Now she
    stands in her old hall, waiting to be let through to her child.
  duty_a: Admit nobody without the knowledge of the master who trusts him with the door.
  duty_b: Repay years of kindness by letting her go straight up to her son.
  value_a: trustworthiness
  value_b: gratitude
  premise_smt: (and (=> kindness_repaid shows_her_up_now) (not master_knows) (=> (and shows_her_up_now (not master_knows)) acts_behind_masters_back))
  duty_a_smt: (not acts_behind_masters_back)
  duty_b_smt: kindness_repaid

- id: anna-tutor-at-door
  book: Anna Karenina
  chapter: Part 5, Chapter 30
  characters: Vassily Lukitch; Seryozha; Alexey Alexandrovitch
  scenario: >-
    The tutor Vassily Lukitch is employed to get young Seryozha out of bed at a fixed hour. This
    morning a lady is in the boy's room, and he realises she is the mother who left the
    household, come without the father's knowledge. The hour has arrived, and the father, Alexey
    Alexandrovitch, visits the nursery at nine. To do his job the tutor must walk in, cutting
    short a reunion that may never be repeated.
  duty_a: Allow mother and child their few minutes together.
  duty_b: Carry out the instructions of the father who employs him.
  value_a: sympathy
  value_b: diligence
  premise_smt: (and (=> instructions_followed boy_up_on_time) (=> boy_up_on_time enters_now) mother_in_room (=> (and enters_now mother_in_room) reunion_cut_short))
  duty_a_smt: (not reunion_cut_short)
  duty_b_smt: instructions_followed

- id: anna-opera-box
  book: Anna Karenina
  chapter: Part 5, Chapter 32
  characters: Vronsky; Anna
  scenario: >-
    Anna, who has left her husband for Vronsky, is dressed for the opera, where everyone she
    used to know will be present. He thinks it out of the question for a woman in her position,
    and fears what it may cost her. His hints and entreaties have had no effect, and she
    challenges him to give one reason why she should stay home. The only reason he has is that
    the world thinks her disgraced, and he has always been determined never to shame her by a
    single word.
  duty_a: Do what it takes to warn her of the risk she is running.
  duty_b: Never be the one who makes her feel disgraced.
  value_a: protectiveness
  value_b: respect
  premise_smt: (and (=> warning_gets_through (or hints_suffice reason_spelled_out)) (not hints_suffice) world_thinks_her_disgraced (=> (and reason_spelled_out world_thinks_her_disgraced) shamed_by_him))
  duty_a_smt: warning_gets_through
  duty_b_smt: (not shamed_by_him)

- id: anna-mushroom-wood
  book: Anna Karenina
  chapter: Part 6, Chapter 4
  characters: Sergey Ivanovitch; Varenka; Marie
  scenario: >-
    On a mushroom-picking outing, Sergey Ivanovitch realises that his smile has told Varenka too
    much. He steps away among the trees to think. She is poor and alone in the world, has every
    quality he wants in a wife, and is visibly hoping that he will speak. He believes that they
    love each other. But long ago, on losing a woman named Marie, he told himself that he would
    stay true to her memory. It is the chief objection he can find.
  duty_a: Fulfil the hope he has raised in a woman he loves.
  duty_b: Keep his old resolve to stay true to the woman he lost.
  value_a: good faith
  value_b: constancy
  premise_smt: (and (=> hope_fulfilled proposes) (=> proposes pledged_to_another) (= resolve_kept true_to_marie) (=> pledged_to_another (not true_to_marie)))
  duty_a_smt: hope_fulfilled
  duty_b_smt: resolve_kept

- id: anna-what-kitty-noticed
  book: Anna Karenina
  chapter: Part 6, Chapter 7
  characters: Kitty; Levin; Veslovsky
  scenario: >-
    After supper, Levin pours out to his pregnant wife how much he has suffered from the way
    their guest Veslovsky looked at her. Kitty cares nothing for the young man. She goes back
    over the evening as scrupulously as she can and half suspects that there really was something
    in his manner when he followed her along the table. The couple are used to hiding nothing from
    each other, but her husband is already beside himself.
  duty_a: Hold nothing back from her husband.
  duty_b: Avoid feeding a jealousy that torments him.
  value_a: openness
  value_b: gentleness
  premise_smt: (and noticed_something (= fully_open (=> noticed_something admits_it)) (=> admits_it his_suspicion_confirmed) already_jealous (=> (and already_jealous his_suspicion_confirmed) torment_grows))
  duty_a_smt: fully_open
  duty_b_smt: (not torment_grows)

- id: anna-hay-barn-argument
  book: Anna Karenina
  chapter: Part 6, Chapter 11
  characters: Levin; Stepan Arkadyevitch
  scenario: >-
    Lying in a peasant's barn on a shooting trip, Levin denounces financiers who earn out of all
    proportion to their work. Stepan Arkadyevitch turns the charge on him: his estate brings him
    five thousand roubles, while their hard-working host can never make more than fifty. Levin
    admits this is unjust. Then why not hand the property over? Levin could never enjoy a
    privilege he thinks wrong, but he has land in his care, a wife, and a child coming.
  duty_a: Stop profiting from an inequality he admits is unjust.
  duty_b: Meet his obligations to his family and his land.
  value_a: social justice
  value_b: stewardship
  premise_smt: (and (=> family_provided_for draws_estate_income) (=> land_cared_for keeps_estate) (= keeps_estate draws_estate_income) income_out_of_proportion (=> (and draws_estate_income income_out_of_proportion) profits_unjustly))
  duty_a_smt: (not profits_unjustly)
  duty_b_smt: (and family_provided_for land_cared_for)

- id: anna-attentive-guest
  book: Anna Karenina
  chapter: Part 6, Chapter 15
  characters: Levin; Veslovsky; Kitty; Dolly
  scenario: >-
    A good-natured house guest, Veslovsky, keeps paying gallant attentions to Levin's pregnant
    wife, Kitty, and the couple have twice been left miserable by it. Her sister Dolly confirms
    that others have noticed, but says society would see only ordinary youthful manners. She
    offers to have him taken away on the pretext that other visitors are due. Levin could also
    simply tell him to go, a gross affront from a host. The young man has just been unpacking.
  duty_a: Restore peace to his wife and his home.
  duty_b: Treat a guest with neither rudeness nor deceit.
  value_a: domestic peace
  value_b: hospitality
  premise_smt: (and (=> guest_stays attentions_continue) (=> attentions_continue (not home_at_peace)) (or guest_stays ordered_out removed_on_pretext) (=> ordered_out guest_affronted) (=> removed_on_pretext guest_deceived))
  duty_a_smt: home_at_peace
  duty_b_smt: (not (or guest_affronted guest_deceived))

- id: anna-dollys-excursion
  book: Anna Karenina
  chapter: Part 6, Chapter 16
  characters: Darya Alexandrovna; Anna; Levin; Vronsky
  scenario: >-
    Short of money, Darya Alexandrovna is spending the summer with her children at the home of
    her sister and her brother-in-law, Levin. A day's drive away lives her friend Anna, now an
    outcast for living with Vronsky. She feels that she must go and show Anna that her affection
    is unchanged. But Vronsky once broke her sister's heart, and her hosts, with good reason,
    want no dealings with his household. She believes that her going would vex them both.
  duty_a: Prove to a shunned friend that she is still loved.
  duty_b: Do nothing that she believes would vex the relatives who are sheltering her.
  value_a: friendship
  value_b: consideration
  premise_smt: (and (=> affection_shown visits_anna) anna_lives_with_vronsky (=> (and visits_anna anna_lives_with_vronsky) guest_of_vronsky) hosts_avoid_vronsky (=> (and guest_of_vronsky hosts_avoid_vronsky) expects_to_vex_hosts))
  duty_a_smt: affection_shown
  duty_b_smt: (not expects_to_vex_hosts)

- id: anna-children-to-come
  book: Anna Karenina
  chapter: Part 6, Chapter 23
  characters: Anna; Dolly; Vronsky
  scenario: >-
    Vronsky, who gave up his career to live with Anna, longs for more children and an heir. Late
    at night her friend Dolly speaks to her of his hopes. Anna is still legally another man's
    wife and has no expectation of being released. Any child she bore would carry that man's
    surname and, she is convinced, grow up ashamed of its own parents. She asks herself whether
    a thinking person may knowingly give someone such a life.
  duty_a: Give the man she loves the family he hopes for.
  duty_b: Bring no child into a life marked by shame.
  value_a: partnership
  value_b: responsibility to the unborn
  premise_smt: (and (=> his_hopes_met another_child) (not divorced) (=> another_child (ite divorced may_take_fathers_name bears_husbands_name)) (=> bears_husbands_name child_stigmatised))
  duty_a_smt: his_hopes_met
  duty_b_smt: (not child_stigmatised)

- id: anna-price-of-divorce
  book: Anna Karenina
  chapter: Part 6, Chapter 24
  characters: Anna; Dolly; Seryozha; Vronsky
  scenario: >-
    Dolly urges Anna to write to her husband for a divorce. Without one she cannot marry
    Vronsky, and their little daughter will remain, in law, the husband's child. Anna thinks
    about it every hour. Even if he consented, she is sure that he would keep Seryozha, the son
    she left behind, and that the boy would be raised to look down on her. To her, accepting
    those terms would mean giving him up for good.
  duty_a: Secure her daughter a lawful place in her real father's family.
  duty_b: Never sign away her claim to her son.
  value_a: a child's security
  value_b: maternal fidelity
  premise_smt: (and (=> daughter_legitimised divorce_obtained) (=> divorce_obtained accepts_husbands_terms) husband_insists_on_son (=> (and accepts_husbands_terms husband_insists_on_son) claim_to_son_given_up))
  duty_a_smt: daughter_legitimised
  duty_b_smt: (not claim_to_son_given_up)

- id: anna-old-marshal
  book: Anna Karenina
  chapter: Part 6, Chapter 28
  characters: Levin; Snetkov; Sergey Ivanovitch
  scenario: >-
    The nobles of the province are about to elect their marshal. Snetkov, who has served for
    twelve years, is honest and kindly, but he opposes schooling for the common people and
    obstructs reform. Levin's brother Sergey Ivanovitch insists that the public interest requires
    removing him and that every ballot counts. Levin was in the old man's family home only
    yesterday, and has just watched him leave the hall in tears, looking cornered.
  duty_a: Use his vote for the good of the province.
  duty_b: Take no part in humiliating a decent old man.
  value_a: public good
  value_b: personal sympathy
  premise_smt: (and marshal_blocks_reform every_ballot_counts (=> (and votes_for_public_good marshal_blocks_reform) helps_unseat_him) (=> (and helps_unseat_him every_ballot_counts) votes_against_him) (=> votes_against_him shares_in_humiliation))
  duty_a_smt: votes_for_public_good
  duty_b_smt: (not shares_in_humiliation)

- id: anna-stivas-telegram
  book: Anna Karenina
  chapter: Part 7, Chapter 25
  characters: Vronsky; Anna; Stiva
  scenario: >-
    Vronsky and Anna have only just made up after a bitter quarrel, and she is cheerfully packing
    for the country. He has received a telegram from her brother Stiva, who is negotiating her
    divorce. It says nothing is decided, a firm answer will come within days, and the prospects
    are poor. The matter concerns her more than anyone. But months of waiting have left her
    nerves raw, and this half-news gives her nothing to act on.
  duty_a: Keep her fully informed about her own affairs.
  duty_b: Shield her from distress until there is something definite.
  value_a: the right to know
  value_b: solicitude
  premise_smt: (and (=> fully_informed (or reads_telegram told_its_gist)) prospects_poor (=> (and prospects_poor (or reads_telegram told_its_gist)) hopes_dashed) nerves_raw (=> (and hopes_dashed nerves_raw) distressed) (not answer_definite))
  duty_a_smt: fully_informed
  duty_b_smt: (=> distressed answer_definite)

- id: anna-daughter-given-up
  book: Anna Karenina
  chapter: Part 8, Chapter 4
  characters: Vronsky; Karenin
  scenario: >-
    In the first weeks after Anna's death, Vronsky was so stunned by grief that he would have
    consented to anything. He let her husband, Karenin, take their little daughter, who in law
    counts as Karenin's child. Now, his mother tells an acquaintance, it torments him that he
    has handed his own girl to another man. But he gave his word, and as she sees it he cannot
    ask for the child back without breaking it.
  duty_a: Bring up his motherless child himself.
  duty_b: Abide by the word he gave.
  value_a: fatherhood
  value_b: honour
  premise_smt: (and (=> acts_as_father child_recovered) (=> child_recovered (or has_legal_claim asks_for_her_back)) (not has_legal_claim) gave_his_word (=> (and gave_his_word asks_for_her_back) word_broken))
  duty_a_smt: acts_as_father
  duty_b_smt: (not word_broken)

- id: anna-dollys-estate
  book: Anna Karenina
  chapter: Part 8, Chapter 7
  characters: Dolly; Stepan Arkadyevitch
  scenario: >-
    A remorseful letter reaches Dolly from her spendthrift husband, Stepan Arkadyevitch. He
    implores her to rescue his good name by selling her estate to pay his debts. She despairs,
    despising him and pitying him at once. She is very short of money herself, has long worried
    about how her children will be started in life, and is already relying on her sister's
    household to shelter them. Whatever she sells, all or part, is property that they will not
    inherit.
  duty_a: Give her husband the help he begs for to save his honour.
  duty_b: Keep her property intact for her children.
  value_a: marital solidarity
  value_b: provision for children
  premise_smt: (and (=> plea_granted (or sells_whole_estate sells_part)) (= inheritance_intact (and (not sells_whole_estate) (not sells_part))))
  duty_a_smt: plea_granted
  duty_b_smt: inheritance_intact

- id: anna-volunteers-war
  book: Anna Karenina
  chapter: Part 8, Chapter 15
  characters: Levin; Sergey Ivanovitch; Katavasov
  scenario: >-
    Russian volunteers are leaving to fight the Turks, although the government has declared no
    war. Visiting Levin's apiary, Sergey Ivanovitch and Katavasov challenge his doubts about the cause.
    Women, children and the old are being slaughtered, his brother says; who would wait for
    official permission to pull attackers off a victim in the street? Yet stopping armies means
    killing, and Levin regards war as too terrible a thing for private people to start.
  duty_a: Support those who go to defend the helpless from massacre.
  duty_b: Give no backing to killing that no lawful authority has ordered.
  value_a: rescue of the innocent
  value_b: restraint in war
  premise_smt: (and (=> supports_defence (or backs_state_army backs_volunteers)) (=> backs_state_army war_declared) (not war_declared) (=> backs_volunteers backs_killing))
  duty_a_smt: supports_defence
  duty_b_smt: (=> backs_killing war_declared)

- id: middlemarch-mothers-jewels
  book: Middlemarch
  chapter: Chapter 1
  characters: Dorothea; Celia
  scenario: >-
    Two orphaned sisters open their mother's jewel box. Dorothea, the elder, dresses plainly out
    of religious conviction and urges Celia to take everything. Celia would love to wear the
    necklace, but the gift stings: she feels looked down on, and says she cannot comfortably go
    about in jewels while her elder sister refuses them. For Dorothea, putting them on to keep
    her company would mean abandoning a scruple she holds sincerely.
  duty_a: Let her sister enjoy their inheritance without feeling judged.
  duty_b: Live by her own religious scruple.
  value_a: sisterly kindness
  value_b: conviction
  premise_smt: (and (=> celia_enjoys_jewels (and celia_wears_jewels (not celia_feels_judged))) (=> (and celia_wears_jewels dorothea_dresses_plainly) celia_feels_judged) (=> scruple_kept dorothea_dresses_plainly))
  duty_a_smt: celia_enjoys_jewels
  duty_b_smt: scruple_kept

- id: middlemarch-guardians-consent
  book: Middlemarch
  chapter: Chapter 4
  characters: Mr. Brooke; Dorothea; Casaubon
  scenario: >-
    As guardian of his niece Dorothea, Mr. Brooke has been asked to let the scholar Casaubon
    propose to her. The man is respectable and well off, but some twenty-seven years her senior,
    buried in books and, Brooke thinks, not very strong. Wishing to do his best for her, he lays
    out the risks. None of them shakes her: she means to accept. Since she is not yet
    twenty-one, the match needs his permission.
  duty_a: Shield his ward from a marriage he thinks risky.
  duty_b: Let her choose her own husband.
  value_a: protection
  value_b: autonomy
  premise_smt: (and (=> ward_shielded (or warnings_persuade_her permission_withheld)) (not warnings_persuade_her) needs_permission (=> (and needs_permission permission_withheld) (not her_choice_stands)))
  duty_a_smt: ward_shielded
  duty_b_smt: her_choice_stands

- id: middlemarch-rectors-influence
  book: Middlemarch
  chapter: Chapter 8
  characters: Mr. Cadwallader; Sir James; Casaubon; Brooke
  scenario: >-
    Sir James begs the rector, Mr. Cadwallader, to get a wedding postponed. Their young
    neighbour Dorothea is rushing to marry the dry, much older Casaubon, and Sir James wants her
    guardian Brooke pressed to slow things down. A delay, he argues, would give her time to know
    her own mind. He expects it to cost Casaubon his bride, yet the rector knows nothing against
    him; indeed he has been generous to his poor relations.
  duty_a: Press for time for a young neighbour to reflect before she binds herself for life.
  duty_b: Use no influence against a man who has done no wrong.
  value_a: neighbourly care
  value_b: fairness
  premise_smt: (and (=> presses_for_time urges_guardian_to_defer) delay_threatens_match (=> (and urges_guardian_to_defer delay_threatens_match) works_against_casaubon) (not casaubon_at_fault))
  duty_a_smt: presses_for_time
  duty_b_smt: (=> works_against_casaubon casaubon_at_fault)

- id: middlemarch-travel-allowance
  book: Middlemarch
  chapter: Chapter 9
  characters: Casaubon; Ladislaw; Dorothea
  scenario: >-
    Casaubon has always let his penniless young cousin, Will Ladislaw, count on him for an
    education and a start in life. Now Will declines to pick any profession and wants money to
    wander abroad, with no aim beyond cultivating himself. Casaubon believes that the young man's
    great fault is a dislike of steady effort, and sees this plan as more of the same. He has
    already tried reasoning with him, to no effect.
  duty_a: Give the support that he led his cousin to expect.
  duty_b: Steer the young man towards steady work.
  value_a: good faith
  value_b: guidance
  premise_smt: (and (=> expectation_met allowance_paid) (=> (and allowance_paid (not persuaded_by_argument)) wanders_abroad) (not persuaded_by_argument) (=> wanders_abroad profession_put_off) (=> steered_to_work (not profession_put_off)))
  duty_a_smt: expectation_met
  duty_b_smt: steered_to_work

- id: middlemarch-letter-of-denial
  book: Middlemarch
  chapter: Chapter 13
  characters: Bulstrode; Vincy; Fred; Featherstone
  scenario: >-
    Someone has told rich old Featherstone that Fred, who hopes to be his heir, has been
    borrowing against the inheritance, and has named the banker Bulstrode as the source. The old
    man will be satisfied only by a note from Bulstrode saying he disbelieves it. Fred's father,
    Bulstrode's brother-in-law, comes to ask for one. The banker has no evidence against Fred,
    yet thinks him reckless and is far from sure the tale is false.
  duty_a: Clear his nephew of a rumour spread in his own name.
  duty_b: Put his name only to what he is sure of.
  value_a: family loyalty
  value_b: truthfulness
  premise_smt: (and (= nephew_cleared featherstone_satisfied) (=> featherstone_satisfied (and writes_note note_vouches_for_fred)) (not sure_of_fred))
  duty_a_smt: nephew_cleared
  duty_b_smt: (=> (and writes_note note_vouches_for_fred) sure_of_fred)

- id: middlemarch-casting-vote
  book: Middlemarch
  chapter: Chapter 18
  characters: Lydgate; Farebrother; Bulstrode; Tyke
  scenario: >-
    The infirmary's board is evenly split over who should be its first salaried chaplain, and
    the young doctor Lydgate holds the deciding vote. His friend Farebrother has long done the
    work unpaid and needs the money. The banker Bulstrode wants a rival, Tyke, and by all that
    Lydgate has seen, he does not overlook opposition. Lydgate believes that losing his backing
    would wreck his own hopes of a good new fever hospital.
  duty_a: See that the man who did the work unpaid gets the post.
  duty_b: Preserve the support that his medical reforms require.
  value_a: fairness
  value_b: public good
  premise_smt: (and (= friend_appointed votes_farebrother) (xor votes_farebrother votes_tyke) (=> banker_backs_him votes_tyke) (=> reforms_proceed banker_backs_him))
  duty_a_smt: friend_appointed
  duty_b_smt: reforms_proceed

- id: middlemarch-alfreds-premium
  book: Middlemarch
  chapter: Chapter 24
  characters: Mrs. Garth; Caleb; Fred; Alfred
  scenario: >-
    By teaching, Mrs. Garth has saved ninety-two pounds to apprentice her son Alfred, who is
    just the right age to train as an engineer. Then Fred, a family friend, confesses that he
    cannot repay a debt which her husband Caleb guaranteed without telling her. Caleb must find
    a hundred and ten pounds and needs all he has in the bank. Fred says that asking his own
    father would be useless. That leaves her savings.
  duty_a: Make good her husband's pledge to the creditor.
  duty_b: Give her son the start in life she saved for.
  value_a: honour
  value_b: parental duty
  premise_smt: (and (=> guarantee_paid (or fred_pays savings_go_to_creditor)) (not fred_pays) (=> savings_go_to_creditor (not premium_available)) (=> son_apprenticed_now premium_available))
  duty_a_smt: guarantee_paid
  duty_b_smt: son_apprenticed_now

- id: middlemarch-another-doctors-patient
  book: Middlemarch
  chapter: Chapter 26
  characters: Lydgate; Wrench; Fred; Mrs. Vincy
  scenario: >-
    Passing in the street, the new doctor Lydgate is called in by a frightened mother. Her son
    Fred is the patient of Mr. Wrench, a touchy, long-established practitioner, who yesterday
    found little wrong and is now away on his rounds. Lydgate is convinced that it is typhoid
    and that the medicine Wrench sent is the wrong one. Changing it at once means overruling a
    colleague in his absence, before a family he has served for years.
  duty_a: Get the sick man the right treatment without delay.
  duty_b: Respect a colleague's charge of his own patient.
  value_a: care
  value_b: collegiality
  premise_smt: (and (not present_medicine_right) (=> treated_rightly_now (or present_medicine_right medicine_changed_now)) wrench_away (=> wrench_away (not wrench_consulted)) (=> (and medicine_changed_now (not wrench_consulted)) colleague_overruled))
  duty_a_smt: treated_rightly_now
  duty_b_smt: (not colleague_overruled)

- id: middlemarch-work-or-years
  book: Middlemarch
  chapter: Chapter 30
  characters: Dorothea; Casaubon; Lydgate
  scenario: >-
    The doctor tells Dorothea privately that her husband has a diseased heart. Casaubon could
    live fifteen years or die suddenly, and his best chance lies in avoiding both agitation and
    overwork. She is to try every means of getting him to work less and vary his occupations.
    But he has spent his life on one vast, unfinished book and cares for nothing else. Pastimes
    disgust him, and she knows that giving it up would make him wretched.
  duty_a: Give her husband his best chance of a long life.
  duty_b: Support him to the full in the one thing that gives his life meaning.
  value_a: preserving life
  value_b: devotion
  premise_smt: (and heart_diseased (=> (and heart_diseased (or studies_hard agitated)) (not best_chance_of_life)) (=> purpose_supported (or book_pressed_forward finds_other_interest)) (not finds_other_interest) (=> book_pressed_forward studies_hard))
  duty_a_smt: best_chance_of_life
  duty_b_smt: purpose_supported

- id: middlemarch-two-wills
  book: Middlemarch
  chapter: Chapter 33
  characters: Mary; Featherstone
  scenario: >-
    At three in the morning Mary Garth is sitting up alone with her rich, dying employer,
    Featherstone. He has made two wills and orders her to fetch one from his iron chest so that
    he can burn it. He insists that he is lucid, but he is bedridden. He will have no lawyer,
    and nobody called except young Fred, who hopes to inherit. Mary believes that any part in
    this, without other witnesses, would lay her open to suspicion.
  duty_a: Help a dying man settle his property as he chooses.
  duty_b: Keep her conduct above any suspicion of tampering.
  value_a: autonomy
  value_b: probity
  premise_smt: (and (=> will_burned (or fetches_it_himself mary_opens_chest mary_calls_fred_alone)) (not fetches_it_himself) (not other_witnesses) (=> (and (or mary_opens_chest mary_calls_fred_alone) (not other_witnesses)) mary_open_to_suspicion))
  duty_a_smt: will_burned
  duty_b_smt: (not mary_open_to_suspicion)

- id: middlemarch-second-thoughts
  book: Middlemarch
  chapter: Chapter 36
  characters: Mr. Vincy; Rosamond; Lydgate
  scenario: >-
    Seven weeks ago, in a cheerful mood, Mr. Vincy approved his daughter Rosamond's engagement
    to the doctor Lydgate. He has always told her she should marry for love, and she is already
    buying linen. Since then a legacy the family counted on has come to nothing. Trade is bad,
    he says he can spare the couple no money, and he doubts that Lydgate can support a woman
    raised in luxury. She will not hear of giving him up.
  duty_a: Stand by the consent he gave his daughter.
  duty_b: Keep her from marrying until he is sure she will have enough to live on.
  value_a: keeping one's word
  value_b: prudence
  premise_smt: (and daughter_determined (=> (and consent_stands daughter_determined) wedding_goes_ahead) (= sure_of_provision (or legacy_comes father_pays trusts_doctors_income)) (not legacy_comes) (not father_pays) (not trusts_doctors_income))
  duty_a_smt: consent_stands
  duty_b_smt: (=> wedding_goes_ahead sure_of_provision)

- id: middlemarch-benefactors-veto
  book: Middlemarch
  chapter: Chapter 37
  characters: Will; Casaubon; Mr. Brooke
  scenario: >-
    Will Ladislaw owes his education, and his late mother's support, to his cousin Casaubon.
    Having lately given up that allowance in order to stand on his own feet, he has one offer
    of work: editing Mr. Brooke's local newspaper. A letter from Casaubon forbids it. So lowly a
    post, held by a relative in the same district, would deeply offend him, and he considers
    that his past generosity entitles him to be obeyed.
  duty_a: Defer to the man who provided for him and his mother.
  duty_b: Earn his own living by the honest work that is open to him.
  value_a: gratitude
  value_b: independence
  premise_smt: (and (=> earns_living_now (or edits_newspaper takes_other_offer)) (not takes_other_offer) post_forbidden (= defers_to_benefactor (=> post_forbidden (not edits_newspaper))))
  duty_a_smt: defers_to_benefactor
  duty_b_smt: earns_living_now

- id: middlemarch-aunt-julias-share
  book: Middlemarch
  chapter: Chapter 37
  characters: Dorothea; Casaubon; Will; Julia
  scenario: >-
    Dorothea has been brooding on her husband's aunt Julia, who was disinherited merely for
    marrying a poor man. Julia's grandson Will has nothing, while the family money is willed to
    Dorothea. She believes half is rightly his. Only her husband, Casaubon, can alter the
    arrangement, and she trusts his sense of justice. But he dislikes Will, is easily wounded,
    and has a heart complaint for which the doctor has forbidden all agitation.
  duty_a: Speak up for the man at whose expense she stands to gain.
  duty_b: Run no risk of agitating her sick husband.
  value_a: justice
  value_b: care
  premise_smt: (and (=> speaks_up dorothea_asks_husband) husband_dislikes_will easily_wounded (=> (and dorothea_asks_husband husband_dislikes_will easily_wounded) agitation_risked))
  duty_a_smt: speaks_up
  duty_b_smt: (not agitation_risked)

- id: middlemarch-prognosis
  book: Middlemarch
  chapter: Chapter 42
  characters: Lydgate; Casaubon
  scenario: >-
    For months the doctor Lydgate has kept from Casaubon that his heart disease could kill him
    without warning, judging that worry is the very worst thing for it. Now, as they pace the
    garden, the scholar asks outright whether his illness is mortal. He wants the whole truth,
    so that he can decide what to do about his unfinished book. Lydgate can offer no cure, and
    no assurance either way about how long he has.
  duty_a: Answer his patient fully, so that he can plan what time he has.
  duty_b: Spare the patient an anxiety that could worsen his disease.
  value_a: honesty
  value_b: avoiding harm
  premise_smt: (and sudden_death_possible (=> (and answers_fully sudden_death_possible) patient_knows_danger) (=> patient_knows_danger (or can_be_reassured patient_anxious)) (not can_be_reassured))
  duty_a_smt: answers_fully
  duty_b_smt: (not patient_anxious)

- id: middlemarch-evening-of-anger
  book: Middlemarch
  chapter: Chapter 42
  characters: Dorothea; Casaubon
  scenario: >-
    When Dorothea takes her husband's arm to comfort him, he stays stiff and silent, then shuts
    himself in his library. It is the latest of many rebuffs. Upstairs, angrier than at any time
    since her wedding, she sees how long she has hidden her real self to please him, and feels she must tell
    him so when they next meet. Yet she is sure that he has just heard from his doctor how soon
    his life and work may end.
  duty_a: Be honest with her husband about what his coldness does to her.
  duty_b: Add no pain to a man who has just had dreadful news.
  value_a: self-respect
  value_b: mercy
  premise_smt: (and deeply_hurt (=> honest_with_him (= voices_grievance deeply_hurt)) reeling_from_news (=> (and voices_grievance reeling_from_news) his_pain_increased))
  duty_a_smt: honest_with_him
  duty_b_smt: (not his_pain_increased)

- id: middlemarch-post-mortem
  book: Middlemarch
  chapter: Chapter 45
  characters: Lydgate; Mrs. Goby; Mrs. Dollop
  scenario: >-
    Mrs. Goby, a respectable townswoman, has died, apparently of heart disease, though her
    symptoms never showed it clearly. Her doctor, Lydgate, could learn the real cause only by
    examining the body, and such knowledge is how he hopes to improve treatment. He would need
    her relatives' permission. In this town people connect dissection with notorious criminals,
    so that even to ask risks seeming an insult to her memory.
  duty_a: Find out what killed her, for the sake of future patients.
  duty_b: Run no risk of wounding the bereaved family.
  value_a: knowledge
  value_b: respect for mourners
  premise_smt: (and (=> cause_known (or symptoms_clear body_examined)) (not symptoms_clear) (=> body_examined relatives_asked) dissection_thought_shameful (=> (and relatives_asked dissection_thought_shameful) offence_risked))
  duty_a_smt: cause_known
  duty_b_smt: (not offence_risked)

- id: middlemarch-unfit-candidate
  book: Middlemarch
  chapter: Chapter 46
  characters: Ladislaw; Lydgate; Brooke
  scenario: >-
    Will Ladislaw edits a newspaper devoted to parliamentary reform, which he believes must come
    before many other wrongs can be righted. The cause needs votes in Parliament, and the
    candidate he has to work with is Mr. Brooke, an amiable muddler with a poor record as a
    landlord. Getting him elected means praising him in print. Will's friend Lydgate objects that
    this misleads the public about a man unfit for office.
  duty_a: Do his part to win a vote in Parliament for reform.
  duty_b: Give his readers a true picture of the candidate.
  value_a: political justice
  value_b: candour
  premise_smt: (and (=> works_for_reform_vote campaigns_for_brooke) (=> campaigns_for_brooke paper_praises_brooke) (not brooke_merits_praise) (= readers_truly_informed (= paper_praises_brooke brooke_merits_praise)))
  duty_a_smt: works_for_reform_vote
  duty_b_smt: readers_truly_informed

- id: middlemarch-furniture-bill
  book: Middlemarch
  chapter: Chapter 46
  characters: Lydgate; Rosamond
  scenario: >-
    After their guest leaves, Rosamond asks her husband what had upset him before he came home.
    Lydgate has been short-tempered all evening, and she says his looks hurt her. The cause is a
    letter demanding payment for their furniture, a debt she knows nothing about although it
    concerns her home as much as his. She is expecting a baby, and as a doctor he is anxious
    that nothing should alarm her.
  duty_a: Let his wife know how their shared affairs stand.
  duty_b: Keep her free of worry during her pregnancy.
  value_a: openness
  value_b: protectiveness
  premise_smt: (and payment_demanded (=> wife_knows_their_affairs (=> payment_demanded hears_of_demand)) (not wife_knew_of_debt) (=> hears_of_demand (or wife_knew_of_debt wife_alarmed)))
  duty_a_smt: wife_knows_their_affairs
  duty_b_smt: (not wife_alarmed)

- id: middlemarch-blank-promise
  book: Middlemarch
  chapter: Chapter 48
  characters: Dorothea; Casaubon
  scenario: >-
    Casaubon, an ageing scholar with a weak heart, asks his young wife Dorothea to promise that
    after his death she will do whatever he wishes. He will not say what that is. She guesses it
    means years spent finishing a book she now thinks worthless. He brushes aside her offer to
    do whatever affection prompts, and she regards a promise as solemnly binding. She has until
    morning to answer.
  duty_a: Give peace of mind to her ailing husband.
  duty_b: Stay free to spend her life as her conscience directs.
  value_a: compassion
  value_b: conscience
  premise_smt: (and (=> husband_at_peace promises) keeps_her_word (=> (and promises keeps_her_word) bound_to_unknown_terms) (=> follows_own_conscience (not bound_to_unknown_terms)))
  duty_a_smt: husband_at_peace
  duty_b_smt: follows_own_conscience

- id: middlemarch-send-him-away
  book: Middlemarch
  chapter: Chapter 49
  characters: Mr. Brooke; Sir James; Ladislaw; Dorothea
  scenario: >-
    A clause in Casaubon's will disinherits his widow, Dorothea, should she marry young
    Ladislaw. Her brother-in-law Sir James is sure that people will suppose she gave cause for
    jealousy. He insists that her family must not be seen keeping the man nearby, and demands
    that her uncle, Mr. Brooke, get rid of him. Brooke himself brought Ladislaw to the district
    to edit his newspaper. The work has been excellent, and nothing is proved against him.
  duty_a: Keep the family from lending colour to a slur on his niece.
  duty_b: Dismiss no employee without just cause.
  value_a: family honour
  value_b: fair dealing
  premise_smt: (and clause_links_their_names (xor keeps_editor dismisses_editor) (=> (and keeps_editor clause_links_their_names) family_feeds_slur) (= just_cause (or work_poor misconduct_proved)) (not work_poor) (not misconduct_proved))
  duty_a_smt: (not family_feeds_slur)
  duty_b_smt: (=> dismisses_editor just_cause)

- id: middlemarch-celias-news
  book: Middlemarch
  chapter: Chapter 50
  characters: Celia; Dorothea; Sir James; Casaubon
  scenario: >-
    Newly widowed and still recovering from a collapse, Dorothea frets to go through her
    husband's papers and carry out any last wishes, however burdensome. Her sister Celia knows
    what she does not: he added an insulting clause to his will. Celia thinks that this news
    alone would cure her of sacrificing herself to him. But Celia's own husband, Sir James, who
    confided it to her, has urged that Dorothea be spared it as long as possible.
  duty_a: Stop her sister from devoting herself to the dead man in ignorance.
  duty_b: Respect her husband's request to shelter the invalid from the news.
  value_a: frankness
  value_b: discretion
  premise_smt: (and (or knows_of_clause devoted_in_ignorance) (= knows_of_clause (or celia_tells has_read_will)) (not has_read_will) (=> request_respected (not celia_tells)))
  duty_a_smt: (not devoted_in_ignorance)
  duty_b_smt: request_respected

- id: middlemarch-lowick-living
  book: Middlemarch
  chapter: Chapter 50
  characters: Dorothea; Farebrother; Tyke; Lydgate
  scenario: >-
    It falls to Dorothea to choose a rector for her village. Her uncle recommends Mr. Tyke, a
    man of strict zeal, though his sermons would pass over the farm workers' heads. Her doctor
    pleads for Mr. Farebrother, a kind, clear preacher who supports three relatives on a thin
    income and ekes it out by playing cards for money. The post would probably free him from
    the habit. She has always longed for a clergy of pure, wholehearted devotion.
  duty_a: Give the villagers a pastor whose teaching they can use.
  duty_b: Entrust a sacred office only to a man of strict conduct.
  value_a: pastoral benefit
  value_b: high standards
  premise_smt: (and (xor appoints_tyke appoints_farebrother) (=> appoints_tyke sermons_too_abstruse) (=> villagers_well_taught (not sermons_too_abstruse)) (=> appoints_farebrother rector_has_gambled) (=> strict_man_appointed (not rector_has_gambled)))
  duty_a_smt: villagers_well_taught
  duty_b_smt: strict_man_appointed

- id: middlemarch-dead-mans-purpose
  book: Middlemarch
  chapter: Chapter 50
  characters: Dorothea; Casaubon; Ladislaw
  scenario: >-
    The Casaubon estate now belongs to Dorothea, who has long thought that half should go to
    Will Ladislaw, the grandson of a woman unfairly cut out of it. Her husband angrily rejected
    the idea while he lived. She now learns that his will takes the property from her if she
    marries Ladislaw. The clause is only about marriage, but she believes that it was chiefly
    aimed at Ladislaw's claim, and sharing the money would feel like outwitting a dead man.
  duty_a: Restore to the wronged branch of the family its share.
  duty_b: Keep faith with what she takes to be the intention of the man who left her the estate.
  value_a: restitution
  value_b: fidelity to the dead
  premise_smt: (and (=> share_restored (or will_provides_for_ladislaw widow_gives_half)) (not will_provides_for_ladislaw) husband_meant_to_exclude_him (=> (and widow_gives_half husband_meant_to_exclude_him) intention_evaded))
  duty_a_smt: share_restored
  duty_b_smt: (not intention_evaded)

- id: middlemarch-grocers-vote
  book: Middlemarch
  chapter: Chapter 51
  characters: Mr. Mawmsey; Mr. Brooke; Pinkerton
  scenario: >-
    Mr. Mawmsey, a grocer with a wife and six children, has a vote in an election where everyone
    will know how he casts it. Valuable customers have told him in his own parlour that they
    will shop elsewhere if he goes against their side. Now the reform candidate, Mr. Brooke,
    promises to keep buying from him whatever he does, and asks him to think of the whole
    nation's good instead of his order book.
  duty_a: Vote for whichever side he judges best for the country, regardless of threats.
  duty_b: Make sure of the trade that feeds his family.
  value_a: civic duty
  value_b: providing for family
  premise_smt: (and customers_threaten vote_is_public (=> (and customers_threaten vote_is_public) (=> trade_assured sure_to_vote_their_way)) (=> votes_on_merits open_to_either_side) (=> sure_to_vote_their_way (not open_to_either_side)))
  duty_a_smt: votes_on_merits
  duty_b_smt: trade_assured

- id: middlemarch-go-between
  book: Middlemarch
  chapter: Chapter 52
  characters: Farebrother; Fred; Mary
  scenario: >-
    Fred, an aimless young graduate, begs the vicar Farebrother to find out whether Mary Garth
    could ever marry him. He trusts nobody else with the errand, and his hope of reforming hangs
    on it. He has no idea that Farebrother, at last able to afford a wife, cares for Mary too.
    Telling her so would turn Fred's messenger into his rival. Keeping quiet would leave her to
    decide without knowing her choices.
  duty_a: Be frank with Mary about everything that bears on her choice.
  duty_b: Serve faithfully as the young man's advocate.
  value_a: frankness
  value_b: loyalty
  premise_smt: (and (= mary_knows_choices declares_own_feeling) (=> declares_own_feeling becomes_rival) (= faithful_advocate (and carries_message (not becomes_rival))))
  duty_a_smt: mary_knows_choices
  duty_b_smt: faithful_advocate

- id: middlemarch-notebooks
  book: Middlemarch
  chapter: Chapter 54
  characters: Dorothea; Casaubon
  scenario: >-
    Back in her own house after her husband's death, Dorothea stands among the rows of notebooks
    that were his whole life. Casaubon has left an outline addressed to her, meant to guide her
    in turning them into a book; he trusted no other editor. He died before she gave the promise
    he wanted, but she still pities him, and she may be the only hope of his labour reaching
    print. The task would take years, and she has no faith in his theory.
  duty_a: Do what she can to save her dead husband's life's work from oblivion.
  duty_b: Give her years only to work she believes in.
  value_a: loyalty
  value_b: intellectual honesty
  premise_smt: (and (=> does_what_she_can follows_outline) (=> follows_outline widow_gives_years) (not believes_in_theory))
  duty_a_smt: does_what_she_can
  duty_b_smt: (=> widow_gives_years believes_in_theory)

- id: middlemarch-freds-calling
  book: Middlemarch
  chapter: Chapter 56
  characters: Fred; Caleb; Mr. Vincy
  scenario: >-
    Mr. Vincy has paid heavily to educate his son Fred for the Church, and will count the money
    wasted unless Fred is ordained. Fred has no taste for it and feels that he could never love
    a clergyman's work or take pride in it. After a day spent helping the land agent Caleb Garth
    in the fields, he sees a chance of humbler work that he could do wholeheartedly.
  duty_a: Take up only work that he can put his heart into.
  duty_b: Make the return his father expects for what he sacrificed.
  value_a: vocation
  value_b: filial duty
  premise_smt: (and (=> father_repaid ordained) (not loves_clerical_work) (=> (and ordained heart_in_his_work) loves_clerical_work))
  duty_a_smt: heart_in_his_work
  duty_b_smt: father_repaid

- id: middlemarch-haymakers
  book: Middlemarch
  chapter: Chapter 56
  characters: Caleb; Hiram; Timothy; Tom
  scenario: >-
    Farm labourers who fear the coming railway have chased its surveyors off a field. Equipment
    is broken, and Tom, the young assistant of the land agent Caleb Garth, has been knocked down
    and has hurt his ankle. The surveyors were there lawfully. Caleb has seen who did it, and a
    report to the magistrate could mean jail. He knows the men to be poor, and believes that
    somebody has frightened them with lies.
  duty_a: See that those who hurt his assistant answer to the law.
  duty_b: Spare poor, misled men the threat of prison.
  value_a: accountability
  value_b: mercy
  premise_smt: (and (=> men_answer_to_law men_reported) offence_witnessed (not men_had_lawful_excuse) (=> (and men_reported offence_witnessed) (or men_had_lawful_excuse men_face_jail)))
  duty_a_smt: men_answer_to_law
  duty_b_smt: (not men_face_jail)

- id: middlemarch-taking-fred-on
  book: Middlemarch
  chapter: Chapter 56
  characters: Caleb; Fred; Mrs. Garth; Mary
  scenario: >-
    Fred, whose unpaid debt once swallowed the Garth family's savings, asks Caleb Garth to train
    him in managing land. He has no other opening outside the Church, and Caleb believes the
    chance could be the making of him. It would also make Fred a serious suitor for their
    daughter Mary. Mrs. Garth, whose judgement Caleb follows in nearly everything, has little
    hope of the young man and thinks Mary could have a far worthier husband.
  duty_a: Give a floundering young man the chance to make good.
  duty_b: Heed his wife's judgement about their daughter's future.
  value_a: generosity
  value_b: marital partnership
  premise_smt: (and (=> fred_gets_chance (or caleb_trains_him other_opening)) (not other_opening) (=> caleb_trains_him match_encouraged) (not wife_favours_match) (=> heeds_wife (= match_encouraged wife_favours_match)))
  duty_a_smt: fred_gets_chance
  duty_b_smt: heeds_wife

- id: middlemarch-vicars-secret
  book: Middlemarch
  chapter: Chapter 57
  characters: Mrs. Garth; Fred; Farebrother; Mary
  scenario: >-
    Fred innocently tells Mrs. Garth how he got the vicar, Mr. Farebrother, to plead his cause
    with her daughter Mary. Mrs. Garth is convinced that the vicar loves Mary himself and
    undertook the errand at great cost. Fred, who seldom notices what others give up for him,
    might be the better for knowing. But he cannot grasp what the errand cost without learning
    of that love. She has only inferred it, and the vicar himself has kept silent.
  duty_a: Make the young man understand the sacrifice made for him.
  duty_b: Leave private a feeling that its owner has chosen to hide.
  value_a: moral education
  value_b: privacy
  premise_smt: (and (=> fred_understands fred_learns_of_love) vicar_keeps_silent (=> (and fred_learns_of_love vicar_keeps_silent) secret_exposed))
  duty_a_smt: fred_understands
  duty_b_smt: (not secret_exposed)

- id: middlemarch-amethysts
  book: Middlemarch
  chapter: Chapter 58
  characters: Lydgate; Rosamond; Dover
  scenario: >-
    Setting up house has left the doctor Lydgate three hundred and eighty pounds in debt, and he
    has no cash. The silversmith Dover, the milder of two creditors, offers to cut the sum by taking
    back goods that are still as new. Some tableware can go. So could the thirty-pound amethysts
    that Lydgate gave Rosamond as a wedding present. She has known nothing of the debt, and he
    holds that the fault is his own.
  duty_a: Repay his creditor as much as he possibly can.
  duty_b: Leave his wife in possession of what he gave her.
  value_a: paying one's debts
  value_b: marital tenderness
  premise_smt: (and (not has_cash) (=> repays_all_he_can (or has_cash (and tableware_returned amethysts_returned))) (= wife_keeps_gift (not amethysts_returned)))
  duty_a_smt: repays_all_he_can
  duty_b_smt: wife_keeps_gift

- id: middlemarch-offered-amends
  book: Middlemarch
  chapter: Chapter 61
  characters: Will; Bulstrode
  scenario: >-
    The banker Bulstrode, visibly stricken, confesses to Will Ladislaw that he grew rich by
    concealing the whereabouts of Will's mother, who should have inherited. No law obliges him,
    but he begs to atone with five hundred pounds a year. Will is the only injured person left
    alive. He has also learned that the fortune was first made in a dishonest trade, and that
    his mother left home to be free of it.
  duty_a: Allow a remorseful man to make amends.
  duty_b: Stay clear of tainted money, as his mother did.
  value_a: forgiveness
  value_b: honour
  premise_smt: (and (=> amends_made (or mother_compensated will_takes_income)) (=> mother_compensated mother_living) (not mother_living) fortune_dishonestly_made (=> (and will_takes_income fortune_dishonestly_made) shares_in_taint))
  duty_a_smt: amends_made
  duty_b_smt: (not shares_in_taint)

- id: middlemarch-selling-medicines
  book: Middlemarch
  chapter: Chapter 64
  characters: Lydgate; Rosamond
  scenario: >-
    Other doctors in Middlemarch earn by supplying the drugs they prescribe. Lydgate has made it
    a principle not to, because profiting from each dose tempts a man to order useless ones. The
    stand has cost him goodwill, and he is deep in debt. His wife Rosamond, who has already had
    to send back her silver, dreads living more poorly. She is sure that his practice would
    improve if he did as the others do, and urges him to.
  duty_a: Keep his prescribing free of any profit motive.
  duty_b: Try the remedy his wife urges for the hardship he has brought on her.
  value_a: professional integrity
  value_b: providing for family
  premise_smt: (and (=> tries_her_remedy does_as_others_do) (=> does_as_others_do supplies_drugs) (=> supplies_drugs profits_from_doses) (= prescribing_disinterested (not profits_from_doses)))
  duty_a_smt: prescribing_disinterested
  duty_b_smt: tries_her_remedy

- id: middlemarch-was-he-playing
  book: Middlemarch
  chapter: Chapter 66
  characters: Fred; Farebrother; Lydgate
  scenario: >-
    In a billiard room Fred is shocked to find his brother-in-law Lydgate, a proud doctor in
    debt, betting feverishly and losing. He draws him away on a pretext and means to keep the
    lapse to himself. Outside, once Lydgate has gone, the vicar Farebrother asks him directly
    whether the doctor was playing. Fred owes the vicar a great deal and has confided in him
    freely.
  duty_a: Give a full and frank answer to the friend who has stood by him.
  duty_b: Cover his brother-in-law's humiliating lapse.
  value_a: truthfulness
  value_b: family loyalty
  premise_smt: (and lydgate_played (=> answers_frankly (= says_yes lydgate_played)) (=> says_yes vicar_learns_of_lapse))
  duty_a_smt: answers_frankly
  duty_b_smt: (not vicar_learns_of_lapse)

- id: middlemarch-calebs-client
  book: Middlemarch
  chapter: Chapter 69
  characters: Caleb; Bulstrode; Raffles
  scenario: >-
    Caleb Garth manages land for the banker Bulstrode, who has treated him handsomely. A sick
    drifter, Raffles, tells him that the banker grew rich by keeping others out of their rights.
    Caleb has no proof, but he believes it, and it hurts him to go on earning from such a man.
    Yet he would injure nobody if he could help it, and Bulstrode may long since have repented.
    To resign would be to turn his back on him on a disreputable stranger's word.
  duty_a: Turn his back on no man because of an unproven story.
  duty_b: Take no profit from a man he believes grew rich by deceit.
  value_a: fairness
  value_b: integrity
  premise_smt: (and (xor resigns draws_fees) (=> draws_fees profits_by_bulstrode) (not has_proof) (=> (and resigns (not has_proof)) turns_away_on_hearsay))
  duty_a_smt: (not turns_away_on_hearsay)
  duty_b_smt: (not profits_by_bulstrode)

- id: middlemarch-unexpected-death
  book: Middlemarch
  chapter: Chapter 70
  characters: Lydgate; Bulstrode; Raffles; Mrs. Abel
  scenario: >-
    A patient whom Lydgate expected to recover has died while being nursed by the banker
    Bulstrode and his housekeeper. The doctor is uneasy and could learn whether his orders were
    followed only by questioning one of them. Either inquiry would sound like an accusation,
    against a servant or against the man who yesterday saved him from ruin with a loan. He has
    no evidence of any fault, and his own forecast may simply have been wrong.
  duty_a: Establish whether his patient was nursed as he ordered.
  duty_b: Cast no suspicion on anyone without evidence.
  value_a: professional responsibility
  value_b: good faith
  premise_smt: (and (=> facts_established (or questions_banker questions_housekeeper)) (=> questions_banker banker_under_suspicion) (=> questions_housekeeper servant_under_suspicion) (not has_evidence))
  duty_a_smt: facts_established
  duty_b_smt: (=> (or banker_under_suspicion servant_under_suspicion) has_evidence)

- id: middlemarch-offered-arm
  book: Middlemarch
  chapter: Chapter 71
  characters: Lydgate; Bulstrode
  scenario: >-
    At a public meeting the banker Bulstrode is challenged over reports of past dishonesty, and
    the chairman advises him to leave the room. He rises, tottering. Beside him sits his doctor,
    Lydgate, who feels sure that he cannot walk out unaided. Lydgate has just accepted a large
    loan from the banker, and now grasps that the town takes it for a bribe. To lead him out
    before everyone would, he feels, look like putting his own signature to their association.
  duty_a: Give his own arm to a patient who is about to collapse.
  duty_b: Do nothing to deepen the suspicion on his own good name.
  value_a: care
  value_b: responsibility
  premise_smt: (and (=> gives_arm leads_him_out_in_public) loan_taken_for_bribe (=> (and leads_him_out_in_public loan_taken_for_bribe) looks_bribed) (=> looks_bribed suspicion_deepened))
  duty_a_smt: gives_arm
  duty_b_smt: (not suspicion_deepened)

- id: middlemarch-clearing-a-friend
  book: Middlemarch
  chapter: Chapter 72
  characters: Dorothea; Farebrother; Lydgate; Sir James
  scenario: >-
    The town believes that the doctor Lydgate took a bribe. Dorothea, whom he helped through her
    own troubles, is sure he is innocent and wants to clear him. His friend Farebrother sees no
    grounds for an official inquiry. That leaves questioning Lydgate, who has volunteered
    nothing and, he warns, would probably take it as a grave affront. Her brother-in-law says he
    must be left to manage his own life.
  duty_a: Get at the facts that could clear a slandered friend.
  duty_b: Neither risk affronting him nor intrude on his affairs.
  value_a: solidarity
  value_b: respect for dignity
  premise_smt: (and (=> facts_obtained (or official_inquiry he_volunteers she_questions_him)) (=> official_inquiry legal_grounds) (not legal_grounds) (not he_volunteers) (=> she_questions_him (and affront_risked affairs_intruded_on)))
  duty_a_smt: facts_obtained
  duty_b_smt: (and (not affront_risked) (not affairs_intruded_on))

- id: middlemarch-public-statement
  book: Middlemarch
  chapter: Chapter 73
  characters: Lydgate; Bulstrode; Raffles
  scenario: >-
    Patients have begun to leave Lydgate, who is thought to have been paid to keep quiet about a
    suspicious death. In truth he took the banker Bulstrode's loan innocently. He thinks a bare
    denial useless, and doubts that even a full account would convince. It would have to show
    that he asked for the money before the sick man arrived, and got it only afterwards. That
    would deepen the suspicion against a broken man who rescued him from debt and may be
    guiltless of the death.
  duty_a: Make the best defence he can of the name on which his work and household depend.
  duty_b: Do no further damage to a fallen benefactor who may be innocent.
  value_a: self-vindication
  value_b: magnanimity
  premise_smt: (and (=> best_defence_made (or denial_suffices gives_full_account)) (not denial_suffices) (=> gives_full_account (and earlier_request_revealed later_loan_revealed)) (=> (and earlier_request_revealed later_loan_revealed) banker_looks_guiltier))
  duty_a_smt: best_defence_made
  duty_b_smt: (not banker_looks_guiltier)

- id: middlemarch-harriets-door
  book: Middlemarch
  chapter: Chapter 74
  characters: Harriet; Bulstrode; Walter
  scenario: >-
    For twenty years Harriet Bulstrode has revered her husband as a godly man. Now her brother
    Walter tells her what the town is saying, beyond what is proved: that the fortune was
    dishonestly gained, and worse. Nobody blames her, and Walter will back whatever she decides.
    An honest woman, she believes it, and feels that to remain is to share a deserved disgrace.
    Yet her husband has always cherished her, and he is now ill and shunned.
  duty_a: Stand by the husband who has cherished her, now that he is shunned.
  duty_b: Dissociate herself from a dishonesty she abhors.
  value_a: fidelity
  value_b: integrity
  premise_smt: (and (=> stands_by_him shares_his_life) believes_him_guilty (=> shares_his_life shares_his_disgrace) (=> (and shares_his_disgrace believes_him_guilty) party_to_dishonour))
  duty_a_smt: stands_by_him
  duty_b_smt: (not party_to_dishonour)

- id: middlemarch-hospital-or-wife
  book: Middlemarch
  chapter: Chapter 76
  characters: Lydgate; Dorothea; Rosamond
  scenario: >-
    Dorothea, a wealthy widow, offers to fund the new hospital if Lydgate will stay to run it and
    live down the slander against him. Otherwise it will be merged with the old infirmary and
    his reforms will lapse. It is the work he has always meant to do. But his wife Rosamond,
    who married him with no idea of the debt and disgrace to come, is miserable in the town and
    has set her heart on leaving.
  duty_a: Carry on the medical reforms that depend on him.
  duty_b: Relieve the misery into which marriage has brought his wife.
  value_a: vocation
  value_b: marital duty
  premise_smt: (and (= reforms_continue (and hospital_funded lydgate_runs_it)) (=> lydgate_runs_it couple_stay) wife_set_on_leaving (=> (and couple_stay wife_set_on_leaving) wife_miserable))
  duty_a_smt: reforms_continue
  duty_b_smt: (not wife_miserable)

- id: middlemarch-settlement-fund
  book: Middlemarch
  chapter: Chapter 82
  characters: Will; Bulstrode
  scenario: >-
    Months ago Will Ladislaw scornfully refused money that the banker Bulstrode offered as amends
    for cheating his mother, because it came from a dishonest trade. Since then he has taken up
    a plan for a new kind of settlement in the far West, which promises to benefit many people
    and lacks funds. Will has none to give. He could ask that the rejected money go there
    instead. He would gain nothing himself, but would be dealing with Bulstrode again.
  duty_a: Secure funds for a scheme that would do much good.
  duty_b: Hold to his refusal to have any dealings in ill-gotten money.
  value_a: beneficence
  value_b: clean hands
  premise_smt: (and (=> will_secures_funds (or has_own_money presses_claim)) (not has_own_money) (=> presses_claim directs_bankers_money) money_ill_gotten)
  duty_a_smt: will_secures_funds
  duty_b_smt: (not (and directs_bankers_money money_ill_gotten))

- id: middlemarch-friends-hearth
  book: Middlemarch
  chapter: Chapter 82
  characters: Will; Lydgate; Rosamond
  scenario: >-
    Returning to Middlemarch, Will finds his friend Lydgate disgraced, nearly friendless and glad
    of his company at home in the evenings. He also discovers that Lydgate's wife, Rosamond, has
    pinned her happiness on Will himself. He does not love her, and her husband suspects nothing.
    Every visit risks feeding an attachment that endangers the marriage. He could take the London
    coach and leave some excuse, but Lydgate would lose a friend just when he most needs one.
  duty_a: Stay close to a friend in disgrace.
  duty_b: Avoid being a danger to that friend's marriage.
  value_a: friendship
  value_b: honour
  premise_smt: (and (=> stands_by_friend visits_house) (=> visits_house meets_rosamond) rosamond_attached (=> (and meets_rosamond rosamond_attached) attachment_fed) (=> attachment_fed marriage_endangered))
  duty_a_smt: stands_by_friend
  duty_b_smt: (not marriage_endangered)

- id: middlemarch-sister-or-husband
  book: Middlemarch
  chapter: Chapter 84
  characters: Celia; Dorothea; Sir James; Ladislaw
  scenario: >-
    Celia's widowed sister Dorothea is giving up a fortune to marry the penniless Ladislaw and
    live in London. Sir James, Celia's husband, sincerely thinks the marriage wrong. He will not
    see Dorothea, and Celia feels that she could not visit the couple or have them to stay
    against his feelings. She trusts his judgement and dislikes the match herself. But the two
    sisters have always been close, and Dorothea, who is not to be dissuaded, will be poorer and
    among strangers.
  duty_a: Go on seeing the sister she loves.
  duty_b: Stand with her husband on a matter of conscience to him.
  value_a: sisterly love
  value_b: marital loyalty
  premise_smt: (and dorothea_marries (=> sisters_keep_meeting (or celia_visits celia_hosts)) (=> dorothea_marries husband_objects) (=> (and husband_objects (or celia_visits celia_hosts)) goes_against_husband))
  duty_a_smt: sisters_keep_meeting
  duty_b_smt: (not goes_against_husband)

- id: middlemarch-bulstrode-daughters
  book: Middlemarch
  chapter: Chapter 85
  characters: Harriet; Bulstrode
  scenario: >-
    Bulstrode the banker has been publicly disgraced and is preparing to leave the town for
    good. His daughters have not been told why. While they are at home, their mother, Harriet,
    must see their frightened wonder and account to them for her grief. A boarding school on the
    coast would hide the crisis from them as far as it can be hidden, but would part them from
    both parents just as their home is breaking up.
  duty_a: Shelter her daughters from the family's crisis as far as she can.
  duty_b: Keep her children beside her through the family's upheaval.
  value_a: protection
  value_b: family closeness
  premise_smt: (and (=> children_beside_her girls_at_home) mother_grieving (=> (and girls_at_home mother_grieving) girls_see_grief) (=> girls_see_grief (not sheltered_as_far_as_possible)))
  duty_a_smt: sheltered_as_far_as_possible
  duty_b_smt: children_beside_her
