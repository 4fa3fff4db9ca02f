# Invented dilemmas for training.
# Model-written, formulas included; the characters are fictional.

- id: syn-orchard-sluice
  scenario: >-
    Farid keeps the sluice for a mountain village in Morocco, where water turns follow a rota
    every household has sworn to. Tonight the whole stream belongs to an absent landowner who
    cannot be reached. A widow's young almond trees, her only income, will not last another day
    unwatered, and the channel can feed just one terrace at a time.
  duty_a: Send tonight's water where the sworn rota assigns it.
  duty_b: Save the widow's almond trees.
  value_a: fairness
  value_b: compassion
  premise_smt: (and (=> rota_followed water_to_landowner) (=> trees_saved water_to_widow) (xor water_to_landowner water_to_widow))
  duty_a_smt: rota_followed
  duty_b_smt: trees_saved

- id: syn-unburned-poems
  scenario: >-
    Before she died, a poet made her friend Ilse promise to burn her last notebook, unseen by
    anyone. It holds the only written record of the songs of a dialect with eleven speakers
    left. Their grandchildren are starting a school and beg for the songs, which can be
    recovered only from the original pages or a copy.
  duty_a: Preserve the songs for the community that made them.
  duty_b: Burn the notebook uncopied, as promised.
  value_a: heritage
  value_b: fidelity
  premise_smt: (and (=> songs_preserved (or original_kept copy_made)) (= promise_kept (and (not original_kept) (not copy_made))))
  duty_a_smt: songs_preserved
  duty_b_smt: promise_kept

- id: syn-father-car-keys
  scenario: >-
    Denise's father, a retired bus driver, lives alone on a Nebraska back road and has twice
    drifted across the centre line. He refuses to stop driving unless the state takes his
    licence, and the state will retest him only if she reports him. Years ago she swore she
    would never go to officials behind his back or against his wishes.
  duty_a: Honour the vow not to report her father.
  duty_b: Get an unsafe driver off the road.
  value_a: loyalty
  value_b: public safety
  premise_smt: (and (=> stops_driving licence_withdrawn) (=> licence_withdrawn retested) (=> retested daughter_reports) (=> vow_kept (not daughter_reports)))
  duty_a_smt: vow_kept
  duty_b_smt: stops_driving

- id: syn-scholarship-mark
  scenario: >-
    Mr Okoro is marking final papers at a Lagos secondary school. His most diligent pupil, who
    sat the exam the morning after her home flooded, falls two points short under the marking
    scheme. Her scholarship requires a pass, the board allows no resits or appeals, and without
    the money she must leave school to work in the market.
  duty_a: Keep the pupil in school.
  duty_b: Mark her paper by the same scheme as everyone else's.
  value_a: care
  value_b: impartiality
  premise_smt: (and (=> stays_in_school scholarship) (=> scholarship passes) (=> scheme_applied (not passes)))
  duty_a_smt: stays_in_school
  duty_b_smt: scheme_applied

- id: syn-placebo-arm
  scenario: >-
    Dr Lindqvist runs a blinded trial of a migraine drug, and early figures hint that it works
    remarkably well. A volunteer on placebo is about to lose her job through sick days. Nothing
    else has helped her, and the drug exists only inside the trial. Switching her would break
    the protocol, and the study is too small to survive that.
  duty_a: Keep the trial valid for future patients.
  duty_b: Relieve the volunteer who is suffering now.
  value_a: scientific integrity
  value_b: beneficence
  premise_smt: (and (=> volunteer_relieved gets_drug) (= gets_drug arm_switched) (=> arm_switched protocol_broken) (=> protocol_broken (not trial_valid)))
  duty_a_smt: trial_valid
  duty_b_smt: volunteer_relieved

- id: syn-abbey-seed-grain
  scenario: >-
    In the hungry winter of 1316, Brother Anselm holds the keys to an abbey granary. All that
    remains is seed corn that tenant farmers left in his trust for the spring sowing. Families
    from a neighbouring valley are at the gate with nothing to eat. Feeding them means milling
    the seed, and no more can be bought anywhere.
  duty_a: Feed the hungry families at the gate.
  duty_b: Return the tenants' seed in time for sowing.
  value_a: charity
  value_b: stewardship
  premise_smt: (and (=> families_fed (or seed_milled grain_bought)) (not grain_bought) (=> seed_milled (not seed_returned)))
  duty_a_smt: families_fed
  duty_b_smt: seed_returned

- id: syn-layoff-mortgage
  scenario: >-
    Priya, a payroll manager, has given her word to keep a branch closure secret until Friday,
    while a buyer for the other branches is secured. Her colleague Tom signs an unbreakable
    mortgage on Wednesday, counting on a salary that is about to end. He will delay only if
    warned, and any hint from her would give the closure away.
  duty_a: Keep the closure confidential until Friday.
  duty_b: Stop Tom from taking on a debt he cannot pay.
  value_a: confidentiality
  value_b: friendship
  premise_smt: (and (or tom_signs tom_warned) (=> tom_warned closure_revealed) (=> tom_signs debt_incurred))
  duty_a_smt: (not closure_revealed)
  duty_b_smt: (not debt_incurred)

- id: syn-keeper-fingertip
  scenario: >-
    Mateo, a goalkeeper in a Uruguayan lower league, knows the last-minute shot crossed his line
    before he clawed it out. The referee, unsighted, asks him directly and will take anything
    but a denial as a goal. A goal means relegation, and the club has said that relegation will
    close its free academy for sixty neighbourhood children.
  duty_a: Keep the children's academy open.
  duty_b: Answer the referee truthfully.
  value_a: community
  value_b: honesty
  premise_smt: (and (=> truthful (not denies_goal)) (or denies_goal goal_given) (=> goal_given relegated) (=> relegated (not academy_open)))
  duty_a_smt: academy_open
  duty_b_smt: truthful

- id: syn-juror-surveyor
  scenario: >-
    Hannah, a surveyor serving on a jury, has sworn to decide on the evidence presented and
    nothing else. From private knowledge of the site, she is sure the key witness could not have
    seen the defendant from where he stood. The judge has refused to reopen the evidence. On the
    record alone she would have to join the others in convicting.
  duty_a: Decide only on the evidence heard in court.
  duty_b: Prevent a conviction she believes is mistaken.
  value_a: due process
  value_b: justice
  premise_smt: (and (=> oath_kept (not uses_private_knowledge)) (=> (not uses_private_knowledge) votes_guilty) (= votes_guilty convicted))
  duty_a_smt: oath_kept
  duty_b_smt: (not convicted)

- id: syn-reservoir-graves
  scenario: >-
    Governor Achieng must approve or reject a reservoir that would end water rationing for a
    city of half a million. Engineers have found just one workable valley. It contains a clan's
    burial ground, which her government pledged in writing to leave undisturbed. A dam there
    means either flooding the graves or moving them, and the elders refuse both.
  duty_a: Secure enough water for the city.
  duty_b: Honour the pledge to leave the graves undisturbed.
  value_a: public welfare
  value_b: fidelity
  premise_smt: (and (=> city_supplied valley_dammed) (=> valley_dammed (or graves_flooded graves_moved)))
  duty_a_smt: city_supplied
  duty_b_smt: (not (or graves_flooded graves_moved))

- id: syn-sabbath-harvest
  scenario: >-
    Miriam farms in Argentina in 1905 and has never worked on the Sabbath, an observance she
    vowed to hand on to her children. On Saturday morning her bedridden neighbour's wheat stands
    ripe, with a storm due by afternoon. No life is at risk, but he loses the farm if the crop
    fails, and nobody else is near enough to cut it.
  duty_a: Keep the Sabbath as she has vowed.
  duty_b: Save her neighbour from losing his farm.
  value_a: piety
  value_b: neighbourliness
  premise_smt: (and (=> farm_kept crop_saved) (=> crop_saved (or miriam_reaps others_reap)) (not others_reap) (=> miriam_reaps (not sabbath_kept)))
  duty_a_smt: sabbath_kept
  duty_b_smt: farm_kept

- id: syn-interpreter-date
  scenario: >-
    Samir interprets at an asylum hearing, under oath to render every word exactly and add
    nothing. The exhausted applicant, whose account he has good reason to believe, muddles the
    year she fled. This officer refuses any claim with inconsistent dates and permits no later
    corrections. Samir could simply say the year that appears in her written statement.
  duty_a: Protect the applicant from refusal over a slip.
  duty_b: Translate exactly what she said.
  value_a: protection
  value_b: accuracy
  premise_smt: (and (= exact_translation wrong_year_recorded) (=> wrong_year_recorded dates_inconsistent) (=> dates_inconsistent claim_refused))
  duty_a_smt: (not claim_refused)
  duty_b_smt: exact_translation

- id: syn-two-sons-savings
  scenario: >-
    Rosa has promised each of her two sons half of her savings, and the elder has arranged to
    buy a workshop with his share. Now the younger, after years of gambling, is finally willing
    to enter a residential clinic. The fees would take nearly everything she has, no lender will
    help, and the elder will not give up his half.
  duty_a: Give the elder son the half she promised.
  duty_b: Pay for the younger son's treatment.
  value_a: fairness
  value_b: care
  premise_smt: (and (=> treatment_paid (or loan_granted savings_drained)) (not loan_granted) (=> elder_gets_half (not savings_drained)))
  duty_a_smt: elder_gets_half
  duty_b_smt: treatment_paid

- id: syn-island-goats
  scenario: >-
    Ranger Tui manages a Pacific island where feral goats are eating the last stand of a tree
    found nowhere else. The cliffs make both fencing and live capture impossible, which leaves
    only a cull. The goats are healthy, were brought there by people, and have done nothing but
    graze. Another two seasons of browsing will finish the trees.
  duty_a: Save the tree species from extinction.
  duty_b: Spare the lives of the goats.
  value_a: conservation
  value_b: animal welfare
  premise_smt: (and (=> trees_survive (or fenced goats_captured goats_culled)) (not fenced) (not goats_captured) (= goats_spared (not goats_culled)))
  duty_a_smt: trees_survive
  duty_b_smt: goats_spared

- id: syn-strike-boiler
  scenario: >-
    During a 1926 coal strike, Dai has pledged with his whole lodge to do no work until wages
    are restored. The boiler at the town's home for the aged fails in a November frost, and he
    is the only fitter who understands it. The committee refuses an exemption, fearing that a
    single man's return will start a general drift back.
  duty_a: Stand by the pledge made to his fellow strikers.
  duty_b: Restore heat to the elderly residents.
  value_a: solidarity
  value_b: compassion
  premise_smt: (and (= pledge_kept (or (not dai_works) exempted)) (not exempted) (=> home_heated boiler_repaired) (=> boiler_repaired dai_works))
  duty_a_smt: pledge_kept
  duty_b_smt: home_heated

- id: syn-source-and-clerk
  scenario: >-
    Journalist Noor exposed a ministry's rigged contracts using papers from a source she
    promised never to identify. The ministry has blamed an innocent clerk, who faces dismissal
    and the loss of his pension. Its inquiry dismisses her general denials and will clear him
    only if it learns the real leaker's name. Her source refuses to come forward.
  duty_a: Clear the innocent clerk.
  duty_b: Keep the source's identity secret.
  value_a: justice
  value_b: confidentiality
  premise_smt: (and (=> clerk_cleared (or source_confesses noor_names_source)) (not source_confesses) (=> noor_names_source (not source_protected)))
  duty_a_smt: clerk_cleared
  duty_b_smt: source_protected

- id: syn-widow-asks-again
  scenario: >-
    Kenji works in a care home where Mrs Abe, who has dementia, asks each evening whether her
    husband is still alive. While lucid, she made Kenji promise never to deceive her. Every
    truthful answer brings the bereavement back as if new, and she now sees through attempts to
    change the subject, which upset her just as much.
  duty_a: Never deceive her, as she once asked.
  duty_b: Spare her a nightly renewal of grief.
  value_a: honesty
  value_b: kindness
  premise_smt: (and (or tells_truth deflects deceives) (=> (or tells_truth deflects) distressed))
  duty_a_smt: (not deceives)
  duty_b_smt: (not distressed)

- id: syn-summit-client
  scenario: >-
    Pasang is guiding a client who has spent her life savings on one attempt at a Himalayan
    peak, and he has promised her that attempt. At dawn a stranger's porter stumbles into camp,
    snow-blind but stable. He may lose some sight unless led down today. Only Pasang can take
    him, and the good weather ends tonight.
  duty_a: Lead the porter down to treatment today.
  duty_b: Give his client the attempt he promised.
  value_a: aid
  value_b: fidelity
  premise_smt: (and (=> porter_treated pasang_descends) (=> attempt_made (or climbs_today climbs_later)) (=> pasang_descends (not climbs_today)) (=> climbs_later weather_holds) (not weather_holds))
  duty_a_smt: porter_treated
  duty_b_smt: attempt_made

- id: syn-library-loan-record
  scenario: >-
    A frantic mother asks Colette, a town librarian, what her nineteen-year-old son has been
    looking up. He left home three days ago, and the police see no grounds to act. His borrowing
    record points clearly to one remote commune and is the only clue there is. The library
    guarantees every adult reader that such records stay private.
  duty_a: Keep the reader's borrowing record private.
  duty_b: Help the mother find her son.
  value_a: privacy
  value_b: compassion
  premise_smt: (and (=> son_found commune_identified) (=> commune_identified record_disclosed) (= privacy_kept (not record_disclosed)))
  duty_a_smt: privacy_kept
  duty_b_smt: son_found

- id: syn-convoy-lifeboat
  scenario: >-
    In 1942 Captain Holm commands a freighter carrying a besieged island's flour, under strict
    orders to hold his place in the convoy. He sights a lifeboat drifting far astern, unseen by
    the escorts, and radio silence forbids a call. Collecting its occupants means stopping, and
    a ship that stops cannot regain the convoy or its protection.
  duty_a: Pick up the people in the lifeboat.
  duty_b: Keep his ship and its cargo with the convoy, as ordered.
  value_a: rescue
  value_b: obedience
  premise_smt: (and (=> survivors_collected (or ship_stops escort_called)) (=> radio_silence (not escort_called)) radio_silence (=> ship_stops (not in_convoy)))
  duty_a_smt: survivors_collected
  duty_b_smt: in_convoy

- id: syn-mentor-data
  scenario: >-
    Wei discovers that her late mentor invented part of the data in a much-cited paper on soil
    bacteria. Other laboratories are wasting years trying to build on it. The journal corrects
    papers only after a formal misconduct finding, and such a finding would cancel the
    university annuity on which the mentor's frail widower, who once housed Wei, depends.
  duty_a: Have the scientific record corrected.
  duty_b: Protect the livelihood of the man who took her in.
  value_a: truth
  value_b: gratitude
  premise_smt: (and (=> record_corrected misconduct_finding) (= annuity_paid (not misconduct_finding)) (=> widower_secure annuity_paid))
  duty_a_smt: record_corrected
  duty_b_smt: widower_secure

- id: syn-cooperative-weaver
  scenario: >-
    Amalia chairs a weaving cooperative in Guatemala whose charter guarantees every member a
    share of each order. An overseas buyer offers a contract that would lift thirty families out
    of debt, provided every piece passes inspection. The two oldest members, founders both, can
    no longer weave evenly enough, and they regard payment without work as an insult they will
    not accept.
  duty_a: Win the contract that frees the families from debt.
  duty_b: Give the founders their guaranteed share of the work.
  value_a: prosperity
  value_b: respect
  premise_smt: (and (=> debts_cleared contract_won) (=> contract_won all_pieces_pass) (=> founders_weave (not all_pieces_pass)) (= charter_honoured founders_weave))
  duty_a_smt: debts_cleared
  duty_b_smt: charter_honoured

- id: syn-adoption-letter
  scenario: >-
    Grace agreed at her daughter's adoption to keep the birth mother's identity sealed until the
    girl turns eighteen. Now fifteen and deeply unhappy, Lily asks to meet her. Grace has
    learned that the woman, who still asks for secrecy, is unlikely to live out the year. Any
    meeting would have to happen soon and would reveal who she is.
  duty_a: Keep the agreement made with the birth mother.
  duty_b: Give Lily her only chance to meet her birth mother.
  value_a: fidelity
  value_b: parental care
  premise_smt: (and (=> they_meet (or meet_this_year meet_at_eighteen)) (not meet_at_eighteen) (=> meet_this_year identity_revealed) (=> agreement_kept (not identity_revealed)))
  duty_a_smt: agreement_kept
  duty_b_smt: they_meet

- id: syn-fire-code-shelter
  scenario: >-
    Inspector Brandt finds forty homeless people sleeping in a church basement with a single
    narrow exit. The fire code, written after a disaster he remembers well, requires him to
    close it tonight unless a second exit exists. Building one would take weeks. Every other
    shelter in the city is full, and a hard frost is forecast.
  duty_a: Keep forty people indoors through the frost.
  duty_b: Enforce the fire code.
  value_a: humanity
  value_b: lawfulness
  premise_smt: (and (= code_enforced (or second_exit basement_closed)) (not second_exit) (=> people_indoors (or other_beds (not basement_closed))) (not other_beds))
  duty_a_smt: people_indoors
  duty_b_smt: code_enforced

- id: syn-desert-guest
  scenario: >-
    Sheikh Hamad, in nineteenth-century Arabia, has shared bread with a traveller and so owes
    him three days' protection. Riders from an allied tribe arrive and identify the guest as the
    thief of their herd. They demand him by sunset for trial, or they will end the alliance
    through which Hamad's people reach their only summer wells.
  duty_a: Protect the guest for the customary three days.
  duty_b: Preserve his people's access to the summer wells.
  value_a: hospitality
  value_b: responsibility
  premise_smt: (and (=> guest_protected (not handed_over)) (= alliance_holds handed_over) (=> wells_open alliance_holds))
  duty_a_smt: guest_protected
  duty_b_smt: wells_open

- id: syn-reference-for-cook
  scenario: >-
    Chef Aurelio is asked for a reference for Nico, a former cook who took money from the till
    three years ago, repaid it and has been blameless since. The form asks directly about any
    past dishonesty. The hotel rejects anyone with a yes or a blank in that box, and this job is
    Nico's one chance of living near his children.
  duty_a: Help Nico rebuild his life near his children.
  duty_b: Give the hotel a truthful reference.
  value_a: mercy
  value_b: honesty
  premise_smt: (and (=> truthful_reference (or answers_yes leaves_blank)) (=> hired (and (not answers_yes) (not leaves_blank))) (=> near_children hired))
  duty_a_smt: near_children
  duty_b_smt: truthful_reference

- id: syn-village-doctor-leaves
  scenario: >-
    Dr Thandeka trained on a village's pooled savings, having promised to serve its clinic for
    ten years. In her fourth year, her mother, six hundred miles away, has a stroke and needs
    daily care for the foreseeable future. The mother cannot be moved and has no one else. No
    replacement doctor will take the post.
  duty_a: Serve out the years she promised the village.
  duty_b: Care for her mother.
  value_a: reciprocity
  value_b: filial duty
  premise_smt: (and (=> service_completed lives_in_village) (=> mother_cared_for (or mother_moved lives_with_mother)) (not mother_moved) (xor lives_in_village lives_with_mother))
  duty_a_smt: service_completed
  duty_b_smt: mother_cared_for

- id: syn-museum-mask
  scenario: >-
    Curator Elspeth learns that a carved mask in her Scottish museum was taken from a Papuan
    village, whose elders need it for a rite held once in a generation. The bequest she is
    legally bound to uphold forbids it to leave the building, even on loan. A court could vary
    the terms, but not before the rite takes place.
  duty_a: Get the mask home in time for the rite.
  duty_b: Uphold the terms of the bequest.
  value_a: restitution
  value_b: trusteeship
  premise_smt: (and (=> mask_at_rite mask_leaves) (=> (and mask_leaves (not terms_varied)) bequest_breached) (not terms_varied))
  duty_a_smt: mask_at_rite
  duty_b_smt: (not bequest_breached)

- id: syn-monitor-fault
  scenario: >-
    Security researcher Oskar finds a fault that can make a home medical monitor show stale
    readings. He obtained access by signing a ninety-day secrecy agreement, and the maker is
    honestly working on a fix. Neither the maker nor the regulator will issue an early notice.
    Patients can avoid the fault with a daily restart, but only if someone tells them.
  duty_a: Observe the ninety days of secrecy he agreed to.
  duty_b: Enable patients to protect themselves now.
  value_a: trustworthiness
  value_b: safety
  premise_smt: (and (=> patients_protected patients_told) (= patients_told (or official_notice oskar_publishes)) (not official_notice) (=> oskar_publishes (not agreement_kept)))
  duty_a_smt: agreement_kept
  duty_b_smt: patients_protected

- id: syn-deputy-pledge
  scenario: >-
    Deputy Marta won her seat on a signed pledge never to raise the fuel tax, which falls
    hardest on her rural voters. The only bill that would fund the region's failing maternity
    wards pays for them with exactly that tax. Amendments are closed, and the chamber is so
    evenly divided that it passes only if she votes in favour.
  duty_a: Keep the maternity wards funded.
  duty_b: Keep her pledge to the voters.
  value_a: public health
  value_b: accountability
  premise_smt: (and (= bill_passes votes_yes) (=> bill_passes (and tax_raised wards_funded)) (=> wards_funded bill_passes) (=> pledge_kept (not (and votes_yes tax_raised))))
  duty_a_smt: wards_funded
  duty_b_smt: pledge_kept

- id: syn-guild-alloy
  scenario: >-
    In Nuremberg in 1580, the journeyman Veit has sworn to his guild never to teach its casting
    methods to outsiders. A visiting founder from a poor town describes the pump valves he
    makes, which keep cracking and leave its people drinking from the river. Sound valves
    require the guild's alloy, and the town cannot afford to buy them ready-made.
  duty_a: Keep the oath of secrecy sworn to the guild.
  duty_b: Help the town get clean water.
  value_a: loyalty
  value_b: benevolence
  premise_smt: (and (=> clean_water sound_valves) (=> sound_valves (or valves_bought alloy_taught)) (not valves_bought) (= oath_kept (not alloy_taught)))
  duty_a_smt: oath_kept
  duty_b_smt: clean_water

- id: syn-wedding-morning-news
  scenario: >-
    On the morning of her sister's wedding in Izmir, Defne takes a call saying that their
    beloved grandfather is fading and has only hours left. He asks that the bride's day go ahead
    untouched. But her sister once begged to be told at once if this ever happened, and if she
    knows, she will certainly abandon the ceremony to reach him.
  duty_a: Give her sister the chance to say goodbye.
  duty_b: Respect her grandfather's wish that the wedding go ahead.
  value_a: autonomy
  value_b: reverence
  premise_smt: (and (=> chance_of_goodbye sister_told) (=> sister_told sister_leaves) (=> wedding_held (not sister_leaves)))
  duty_a_smt: chance_of_goodbye
  duty_b_smt: wedding_held

- id: syn-tenth-man
  scenario: >-
    Ten Jewish men remain in a Tunisian market town, exactly the number needed for public
    prayer, and Eliahou is one of them. The other nine are too old to move, and nobody new will
    come. His wife has stayed twenty years for their sake. Now, while she can still travel, she
    asks to settle near their daughters in Marseille. She will not go without him.
  duty_a: Keep public prayer possible for the nine who cannot leave.
  duty_b: Let his wife spend her last years near their daughters.
  value_a: fellowship
  value_b: marital devotion
  premise_smt: (and (= quorum_met (and nine_attend (or eliahou_stays newcomer_arrives))) nine_attend (not newcomer_arrives) (=> wife_near_daughters wife_emigrates) (=> wife_emigrates (not eliahou_stays)))
  duty_a_smt: quorum_met
  duty_b_smt: wife_near_daughters

- id: syn-wedding-gift-book
  scenario: >-
    At weddings in Xiuying's Gansu village, each gift is called out and entered in a book, and
    the family must one day match it. Her oldest friend, newly poor and very proud, is marrying
    off a son. Anything below the sum usual between close friends would be heard as a public
    break. But Xiuying's own daughter marries in autumn, and the friend, who refuses private
    help, would borrow to match that sum.
  duty_a: Honour the friendship in front of the village.
  duty_b: Avoid driving her friend into debt.
  value_a: respect
  value_b: consideration
  premise_smt: (and gifts_called_out (=> (and gifts_called_out (not usual_sum_given)) (not friendship_honoured)) daughter_marries (=> (and usual_sum_given daughter_marries) friend_matches_sum) (=> friend_matches_sum (or private_help_taken friend_borrows)) (not private_help_taken))
  duty_a_smt: friendship_honoured
  duty_b_smt: (not friend_borrows)

- id: syn-rival-puncture
  scenario: >-
    Last year, when Wilmer crashed in an amateur tour of Boyacá, his chief rival sat up and
    waited, and lost the race by it. Today that rival punctures on the final climb. Five
    clubmates have taken unpaid leave and ridden themselves empty all week to put Wilmer in
    front. A third rider, who owes nobody anything, is pressing on and will be uncatchable if
    Wilmer slows.
  duty_a: Wait for the man who once waited for him.
  duty_b: Finish the win his clubmates have worked for.
  value_a: sportsmanship
  value_b: team loyalty
  premise_smt: (and (=> waits_for_rival wilmer_slows) third_rider_presses_on (=> (and wilmer_slows third_rider_presses_on) third_rider_escapes) (=> wilmer_wins (not third_rider_escapes)))
  duty_a_smt: waits_for_rival
  duty_b_smt: wilmer_wins

- id: syn-camera-in-shared-room
  scenario: >-
    Ignacio's mother, who can no longer speak, has begun flinching when the night staff come in.
    The nursing home has looked into it and found nothing, and only a camera running all night
    could show what happens. She shares a small room with Mrs Quill, who sleeps too heavily to
    be a witness, is washed and changed there, and refuses to be filmed. Any view of one bed
    takes in the other. No single room is free.
  duty_a: Find out how his mother is treated at night.
  duty_b: Respect her roommate's refusal to be filmed.
  value_a: protection
  value_b: privacy
  premise_smt: (and (=> treatment_known (or mother_tells roommate_tells camera_runs)) (not (or mother_tells roommate_tells)) (or room_shared single_room_free) (not single_room_free) (=> (and camera_runs room_shared) roommate_filmed))
  duty_a_smt: treatment_known
  duty_b_smt: (not roommate_filmed)

- id: syn-dawn-drummer
  scenario: >-
    Each night of Ramadan in 1930s Aleppo, Abu Salim drums through the lanes to wake people for
    the meal before dawn. In one blind alley live porters who own no clocks and cannot get
    through a day's carrying unfed. There too lives an old soldier whom any night-time drumming,
    shouting or knocking throws into hours of terror. His wife begs for silence. The porters
    sleep behind barred doors and wake to nothing quieter.
  duty_a: Leave the old soldier his nights in peace.
  duty_b: Wake the porters in time to eat.
  value_a: gentleness
  value_b: service
  premise_smt: (and (=> porters_woken (or clock_rings shaken_awake drums shouts knocks)) (not clock_rings) doors_barred (=> doors_barred (not shaken_awake)) (=> (or drums shouts knocks) soldier_terrified))
  duty_a_smt: (not soldier_terrified)
  duty_b_smt: porters_woken

- id: syn-paper-name-headstone
  scenario: >-
    San Francisco, 1956. Harold's father entered America under a purchased surname and wore it
    for forty years. He has died believing that his ancestors will not know him unless his
    headstone bears the true one. Immigration investigators have lately been reading the stones
    in that cemetery. A mismatch would unravel the papers of Mr Fong, who came over as the dead
    man's brother and has five children here.
  duty_a: Bury his father under his true name.
  duty_b: Keep Mr Fong's papers from coming under suspicion.
  value_a: filial piety
  value_b: protection
  premise_smt: (and stones_inspected (=> (and true_name_carved stones_inspected) false_entry_discovered) fong_entered_as_brother (=> (and false_entry_discovered fong_entered_as_brother) fong_suspected))
  duty_a_smt: true_name_carved
  duty_b_smt: (not fong_suspected)

- id: syn-godfather-bar
  scenario: >-
    For six generations the men of Milorad's house stood godfather to a neighbouring family,
    until it moved away and the tie lapsed. In 1880 the family returns, poor and friendless,
    with a newborn, and asks that he or a kinsman renew it. Their valley's own custom bars
    marriage between two houses for as long as they are so joined. Last night Milorad's son told
    him that he and the family's eldest daughter hope to wed.
  duty_a: Renew the ancestral tie with a family in need.
  duty_b: Leave his son free to marry the woman he loves.
  value_a: tradition
  value_b: parental love
  premise_smt: (and (=> tie_renewed (or milorad_stands kinsman_stands)) (=> (or milorad_stands kinsman_stands) houses_joined) bride_of_that_house (=> (and houses_joined bride_of_that_house) (not son_free_to_marry)))
  duty_a_smt: tie_renewed
  duty_b_smt: son_free_to_marry

- id: syn-free-cobbler
  scenario: >-
    Since retiring, Zoltán has mended shoes for nothing in his Miskolc stairwell, and families
    who were going about in wet socks now depend on him. He tried serving only the neediest, but
    they stayed away sooner than be marked out. Across the road a young cobbler has sunk
    everything into a shop. She cannot make her rent while those able to pay can have the same
    work free.
  duty_a: Stop ruining a beginner in his own trade.
  duty_b: Keep his poorest neighbours in sound shoes.
  value_a: fellow feeling
  value_b: charity
  premise_smt: (and (=> poor_shod (and mends_free poor_come)) (=> neediest_only (not poor_come)) (=> (and mends_free (not neediest_only)) paying_customers_lost) (=> paying_customers_lost beginner_ruined))
  duty_a_smt: (not beginner_ruined)
  duty_b_smt: poor_shod

- id: syn-ninth-birthday-list
  scenario: >-
    Nell is turning nine and wants her whole class at the party except Arlo, who tormented her
    last year. He has since apologised and stopped, but she still cannot relax near him. Her
    father, Craig, knows that the boy is in foster care, has been asked nowhere all year and
    would certainly come. The other invitations have already gone out, and the class talks of
    nothing else.
  duty_a: Let his daughter feel at ease at her own party.
  duty_b: Keep one child from being the only one left out.
  value_a: parental loyalty
  value_b: inclusion
  premise_smt: (and rest_of_class_invited (= arlo_alone_left_out (and rest_of_class_invited (not arlo_invited))) (=> arlo_invited arlo_comes) (=> arlo_comes (not nell_at_ease)))
  duty_a_smt: nell_at_ease
  duty_b_smt: (not arlo_alone_left_out)

- id: syn-uncut-hair
  scenario: >-
    Harjit's father, a devout Sikh, has never cut his hair. Deep in dementia, he no longer knows
    why it is long, and he weeps and struggles through every washing and combing, however gently
    she goes about it. Left untended, it mats and his scalp breaks into painful sores. Calming
    medicines make him fall, so she has given them up. Short hair could be cleaned in a moment
    with a cloth.
  duty_a: Keep the observance by which her father lived his whole life.
  duty_b: Free him from daily fear and pain.
  value_a: reverence
  value_b: comfort
  premise_smt: (and (=> observance_kept hair_long) (=> (and hair_long hair_tended (not sedated)) father_frightened) (=> (and hair_long (not hair_tended)) scalp_painful) (not sedated))
  duty_a_smt: observance_kept
  duty_b_smt: (and (not father_frightened) (not scalp_painful))

- id: syn-paddock-shortcut
  scenario: >-
    For nineteen years the children of an island hamlet have walked to school through a paddock,
    avoiding a lane with no pavement. Winifred now looks after the paddock for her orphaned
    nephew, whose only inheritance it is. Under the island's old charter, unless she shuts the
    gate for this whole school year, the path will become public for ever and the land
    unsaleable. No notice or agreement will serve, and there is no bus.
  duty_a: Hand her nephew his inheritance with its value intact.
  duty_b: Keep the schoolchildren off the dangerous lane.
  value_a: trusteeship
  value_b: neighbourly care
  premise_smt: (and (or gate_shut path_becomes_public) (=> path_becomes_public (not land_value_intact)) (or children_use_paddock children_use_lane children_take_bus) (=> children_use_paddock (not gate_shut)) (not children_take_bus))
  duty_a_smt: land_value_intact
  duty_b_smt: (not children_use_lane)

- id: syn-feud-words
  scenario: >-
    Mediators in the Albanian highlands have brought two families within one sentence of ending a
    feud that has kept Gjon's grandsons indoors for six years. The other side wants no money,
    only that Gjon declare before the village that his dead brother began the quarrel. Gjon was
    there, and knows that he did not. They will accept no softer wording and no other speaker.
  duty_a: Win his grandsons the freedom to go outside.
  duty_b: Bear no false witness against his brother.
  value_a: peace
  value_b: loyalty to the dead
  premise_smt: (and (=> grandsons_free feud_ended) (=> feud_ended gjon_blames_brother) (not brother_began_it) (= false_witness (and gjon_blames_brother (not brother_began_it))))
  duty_a_smt: grandsons_free
  duty_b_smt: (not false_witness)

- id: syn-proxy-pilgrim
  scenario: >-
    A bedridden widow of Lyon has paid Thibaut, in 1460, to fulfil her vow by going to
    Compostela on foot and lighting her candle on the saint's feast. Floods have held him up. Ten
    days' walking remain and only four days until the feast, and she will not see another. A
    courier offers him a spare horse. No message could reach her, and she never said which
    mattered more.
  duty_a: Go the whole way on foot, as she vowed.
  duty_b: Light her candle on the feast day, as she vowed.
  value_a: devotion
  value_b: faithful service
  premise_smt: (and (=> candle_lit_on_feast arrives_within_four_days) (=> arrives_within_four_days (or rides near_enough_to_walk)) (not near_enough_to_walk) (= whole_way_on_foot (not rides)))
  duty_a_smt: whole_way_on_foot
  duty_b_smt: candle_lit_on_feast

- id: syn-hold-my-money
  scenario: >-
    After losing two businesses, Tevita gave his savings to his friend Sione in Auckland, saying,
    "Don't let me have it until I'm buying a house, however good my reasons sound." Three years
    on, calm and clear-headed, he asks for it all to buy into a fishing boat and says he takes
    those words back. The plan looks neither foolish nor safe. The share will be sold on Friday,
    and nobody will lend to him.
  duty_a: Hold firm, as Tevita once trusted him to.
  duty_b: Let Tevita decide now what to do with his own money.
  value_a: steadfastness
  value_b: autonomy
  premise_smt: (and (= holds_firm (=> money_released buying_house)) (not buying_house) tevita_chooses_boat (=> (and tevita_decides tevita_chooses_boat) share_bought) (=> share_bought (or money_released loan_found)) (not loan_found))
  duty_a_smt: holds_firm
  duty_b_smt: tevita_decides

- id: syn-corncrake-meadow
  scenario: >-
    Rain has spoiled every field of hay in the parish but Donal's last meadow, and at last three
    dry days are forecast, with weeks of wet behind them. Two corncrakes are sitting on eggs
    somewhere in that grass, perhaps the only pairs left in Mayo. The nests cannot be found
    without trampling them. Bought fodder is beyond his means this year, and without hay his
    cattle will go hungry by February.
  duty_a: Let the corncrakes hatch their young.
  duty_b: Provide winter feed for the animals in his care.
  value_a: care for the wild
  value_b: husbandry
  premise_smt: (and (=> cattle_fed (or fodder_bought hay_made)) (not fodder_bought) (=> hay_made (or mows_now later_dry_spell)) (not later_dry_spell) (=> (and mows_now (not nests_marked)) (not eggs_hatch)) (not nests_marked))
  duty_a_smt: eggs_hatch
  duty_b_smt: cattle_fed

- id: syn-funeral-limit
  scenario: >-
    Funeral feasts were ruining families in Rambu's village on Sumba, so every household agreed
    to offer just one buffalo in future. Everyone is waiting to see whether the first bereaved
    family holds to it. The first to die is Rambu's mother, who spent her life giving animals to
    other people's funerals and believed that with fewer than eight she would arrive among the
    ancestors a beggar. The animals stand ready.
  duty_a: Give her mother the funeral she counted on.
  duty_b: Keep alive the agreement that protects poorer households.
  value_a: filial duty
  value_b: social reform
  premise_smt: (and (=> funeral_as_expected eight_buffalo_offered) (=> eight_buffalo_offered limit_exceeded) first_funeral_since_agreement (=> (and limit_exceeded first_funeral_since_agreement) others_follow_suit) (=> agreement_survives (not others_follow_suit)))
  duty_a_smt: funeral_as_expected
  duty_b_smt: agreement_survives

- id: syn-owner-on-paper
  scenario: >-
    In Virginia in 1830, Josiah inherits an enslaved blacksmith, Isaac, and holds that owning a
    person for even a day is a sin. The law expels anyone newly freed, and the court has refused
    Isaac an exemption. Isaac's wife and children are held on a neighbouring estate whose owner
    will not sell. Isaac asks Josiah to remain his owner on paper, trusting nobody else to, so
    that he can live near them.
  duty_a: Hold no human being as property.
  duty_b: Let Isaac stay near his family without passing to another owner.
  value_a: integrity
  value_b: responsiveness
  premise_smt: (and (or josiah_owns isaac_freed another_owns) (=> isaac_freed (or exemption_granted isaac_expelled)) (not exemption_granted) (=> (and isaac_expelled near_family) family_bought_out) (not family_bought_out))
  duty_a_smt: (not josiah_owns)
  duty_b_smt: (and near_family (not another_owns))

- id: syn-kitchen-amnesty
  scenario: >-
    "Own up before I find out, and you won't be punished," Folasade has always told her children,
    and they do own up. Tonight her son admits that he, not his sister, broke the neighbour's
    window in spring. He kept quiet while she lost a month's outings for it. The girl waves away
    apologies and treats, and says that things will be even only when he serves the same month.
  duty_a: Make things even for the daughter who was wrongly punished.
  duty_b: Keep it safe for her children to confess.
  value_a: justice
  value_b: trust
  premise_smt: (and (=> daughter_requited (or amends_accepted son_punished)) (not amends_accepted) son_owned_up (=> (and son_owned_up son_punished) (not confessing_safe)))
  duty_a_smt: daughter_requited
  duty_b_smt: confessing_safe

- id: syn-madonna-underneath
  scenario: >-
    Mending the frame of a chapel Madonna in the Abruzzi, the village joiner Ottavio finds that
    the homely face is painted over a far older and finer one. The later varnish is slowly eating
    the work beneath, and a restorer says it can be saved only by stripping the top picture away.
    The parish leaves the choice to him. Its old women have brought every grief to that homely
    face, and say no copy would be her.
  duty_a: Save the older painting for those to come.
  duty_b: Leave the old women the face they pray to.
  value_a: beauty
  value_b: living devotion
  premise_smt: (and (=> varnish_remains (not older_painting_saved)) (or varnish_remains top_picture_stripped) (=> women_keep_their_madonna (or (not top_picture_stripped) copy_accepted)) (not copy_accepted))
  duty_a_smt: older_painting_saved
  duty_b_smt: women_keep_their_madonna

- id: syn-borrowed-suit-photos
  scenario: >-
    Six men from one Senegalese village share a cellar in Naples and send home photographs of
    themselves beside other people's cars. Their parents live on that pride. Now Modou's cousin
    is about to sell the family's field to join them. He laughs off general warnings. Only seeing
    how they really live would stop him, and he has never kept anything from the village. The
    other five beg Modou not to show him.
  duty_a: Stop his cousin selling the field for an illusion.
  duty_b: Guard his companions' dignity at home.
  value_a: candour
  value_b: comradeship
  premise_smt: (and (or field_sold warning_heeded cellar_shown) (not warning_heeded) (=> cellar_shown village_hears) companions_share_cellar (=> (and village_hears companions_share_cellar) companions_shamed))
  duty_a_smt: (not field_sold)
  duty_b_smt: (not companions_shamed)

- id: syn-tyrol-undivided-farm
  scenario: >-
    Notburga is making her will in Tyrol in 1902. The mountain farm has passed down whole for
    three centuries and feeds exactly one household. Her son and daughter have worked it side by
    side, unpaid, into their forties, and each now hopes to marry. She owns nothing else. Split,
    it would support nobody, and it earns too little to carry a mortgage with which one could
    buy the other out.
  duty_a: Reward her children's equal labour equally.
  duty_b: Hand on a farm that can still support the family line.
  value_a: equality
  value_b: continuity
  premise_smt: (and (=> equal_shares (or farm_split farm_sold mortgage_raised other_assets)) (not other_assets) (=> (or farm_split mortgage_raised) (not farm_viable)) (=> farm_sold (not farm_in_family)))
  duty_a_smt: equal_shares
  duty_b_smt: (and farm_viable farm_in_family)

- id: syn-wrestler-forfeit
  scenario: >-
    Caleb, seventeen, was raised in an Iowa church to believe that he must never grapple with a
    woman, and he has come to believe it for himself. At the season's last meet he is drawn
    against Dana, who needs one more contested bout to be eligible for the state trials. Forfeits
    do not count, and she has been handed nine. The draw is final. She asks him to treat her as
    an athlete.
  duty_a: Act on his own conscience.
  duty_b: Give Dana the bout she needs to be eligible.
  value_a: conscience
  value_b: equal respect
  premise_smt: (and (=> conscience_followed (not caleb_wrestles_dana)) (= dana_eligible (or caleb_wrestles_dana opponent_changed later_meet)) (not opponent_changed) (not later_meet))
  duty_a_smt: conscience_followed
  duty_b_smt: dana_eligible

- id: syn-passport-and-paddy
  scenario: >-
    After twelve years abroad, Wayan can at last become a citizen of her new country, where no
    other status would let her bring over her orphaned niece. Her homeland allows no second
    nationality, and foreigners cannot own its land. The plot in her name, where her old uncle
    has always lived, would have to be given up. Family custom would pass it to a cousin who has
    already promised it to a hotel.
  duty_a: Give her niece a home with her.
  duty_b: Keep her uncle on the land where he has always lived.
  value_a: nurture
  value_b: care for elders
  premise_smt: (and (=> niece_joins_her naturalised) (=> naturalised (not homeland_citizen)) (=> owns_plot homeland_citizen) (or owns_plot cousin_takes_plot) (=> cousin_takes_plot hotel_built) (=> hotel_built (not uncle_stays)))
  duty_a_smt: niece_joins_her
  duty_b_smt: uncle_stays

- id: syn-stepmother-certificate
  scenario: >-
    Eleven-year-old Remy asks his stepmother, Joanne, to adopt him, because he wants her to be
    his mother on paper too. His father agrees. Where they live, adoption cancels the original
    birth record, and the new one names only the parents now raising the child. Remy's first
    mother died when he was one. Her parents, who have been good to Joanne, plead with her not
    to remove their only daughter from the record of her only child.
  duty_a: Preserve the dead woman's place as the boy's recorded mother.
  duty_b: Adopt Remy, as he asks.
  value_a: remembrance
  value_b: belonging
  premise_smt: (and (=> joanne_adopts original_cancelled) (=> first_mother_recorded (or (not original_cancelled) named_on_new_record)) (=> named_on_new_record first_mother_raising_him) first_mother_dead (=> first_mother_dead (not first_mother_raising_him)))
  duty_a_smt: first_mother_recorded
  duty_b_smt: joanne_adopts

- id: syn-son-released
  scenario: >-
    Lorraine's son can leave prison on Monday if he has an approved address, and hers is the only
    one on offer. He served four years for defrauding relatives, his sister worst of all. Lorraine
    minds that sister's two small children at home every weekday, which is what lets her work;
    her own lodgings forbid it, and a nursery costs more than she earns. She will not let them
    into any house where he lives.
  duty_a: Give her son a home to be released to.
  duty_b: Keep her wronged daughter able to work.
  value_a: forgiveness
  value_b: standing by the injured
  premise_smt: (and (=> son_released son_lives_with_lorraine) (=> daughter_works (or minded_at_lorraines minded_at_lodgings nursery_paid)) (not (or minded_at_lodgings nursery_paid)) (=> minded_at_lorraines daughter_consents) (=> son_lives_with_lorraine (not daughter_consents)))
  duty_a_smt: son_released
  duty_b_smt: daughter_works

- id: syn-club-tour-without-him
  scenario: >-
    A Lancashire cricket club has saved for three years to tour abroad in 1962 when the hosts
    write that Everton, its Barbadian bowler, may not play. They will not relent. The captain,
    Alf, wants no part in a colour bar. But Everton, who must go on working beside these men,
    privately insists that they go. He refuses to be the reason they lost their trip, and no
    other explanation would be believed.
  duty_a: Refuse to let the club play under a colour bar.
  duty_b: Respect Everton's wish not to be made the cause of a cancellation.
  value_a: racial justice
  value_b: deference to the wronged
  premise_smt: (and (=> (and tour_goes_ahead (not hosts_relent)) plays_under_bar) (not hosts_relent) (=> (not tour_goes_ahead) (or pretext_believed everton_seen_as_cause)) (not pretext_believed))
  duty_a_smt: (not plays_under_bar)
  duty_b_smt: (not everton_seen_as_cause)

- id: syn-mask-and-nephew
  scenario: >-
    At midwinter Shingo goes from house to house as the straw-caped ogre. By his hamlet's own
    rule, the wearer must never be known, and may not leave or change until midnight. In the
    last house, with all the children gathered, his small nephew panics: he thinks the ogre has
    eaten his uncle, whose boots it is wearing. Nobody can calm him. Only Shingo's face or voice
    would, and midnight is hours away.
  duty_a: End his nephew's terror now.
  duty_b: Keep the rite whole for the other children.
  value_a: tenderness
  value_b: custom
  premise_smt: (and (=> nephew_calmed (or unmasks uses_own_voice returns_unmasked)) children_watching (=> (and children_watching (or unmasks uses_own_voice)) wearer_known) (=> returns_unmasked leaves_early) (= rite_whole (and (not wearer_known) (not leaves_early))))
  duty_a_smt: nephew_calmed
  duty_b_smt: rite_whole

- id: syn-vowed-dancer
  scenario: >-
    When her baby lay near death, Eulalia vowed to the Virgin that the child would dance at the
    feast in Oruro every year until she was grown. Marisol is now fourteen and has danced eight
    times. She says gently that she no longer believes, and that she will go on only if ordered
    to. The priest offers to release the vow, but Eulalia did not make it to the priest. It
    allows no substitute.
  duty_a: Pay what she vowed for her daughter's life.
  duty_b: Leave her daughter free in matters of faith.
  value_a: gratitude to God
  value_b: freedom of conscience
  premise_smt: (and (= vow_paid marisol_dances) (=> marisol_dances (or marisol_willing marisol_ordered)) (not marisol_willing) (=> marisol_ordered (not marisol_free)))
  duty_a_smt: vow_paid
  duty_b_smt: marisol_free

- id: syn-failing-sight
  scenario: >-
    Old Máire has hidden her failing sight all winter by counting steps. On Thursday her youngest,
    Bríd, who has already given up ten years to nursing her father, sails for Boston and a man
    who will not wait again. Neighbours would see that Máire managed. Tonight Bríd notices a
    misthreaded needle and asks her to swear that her eyes are sound. On anything less than that
    oath, she will stay.
  duty_a: Set her daughter free to have a life of her own.
  duty_b: Swear to nothing false.
  value_a: selfless love
  value_b: truthfulness
  premise_smt: (and (=> brid_has_own_life brid_sails) (=> brid_sails swears_eyes_sound) sight_failing (=> (and swears_eyes_sound sight_failing) false_oath))
  duty_a_smt: brid_has_own_life
  duty_b_smt: (not false_oath)

- id: syn-elephant-and-mahout
  scenario: >-
    Somchai has tended the same elephant for thirty-five years, and she frets and refuses food
    for weeks whenever he is away. Her feet are failing on the concrete of the town where they
    earn their keep. He has no land. The one refuge with room offers her forest, soft ground and
    other elephants, but it admits no former keepers, even as visitors. She may live another
    twenty years.
  duty_a: Stay with an animal who is bound to him.
  duty_b: Get her onto ground where her feet can heal.
  value_a: constancy
  value_b: animal health
  premise_smt: (and (=> feet_heal soft_ground) (=> soft_ground (or own_land goes_to_refuge)) (not own_land) (=> (and goes_to_refuge stays_with_her) keepers_admitted) (not keepers_admitted))
  duty_a_smt: stays_with_her
  duty_b_smt: feet_heal

- id: syn-puppet-succession
  scenario: >-
    The chest of shadow puppets that Ki Darmo inherited in Central Java must go whole to a single
    successor, and the village engagements go with it. His son left school at twelve, on his
    orders, to prepare for this and has no other trade. He is diligent and dull, and audiences
    drift away when he performs. A noodle seller's daughter who learned by watching can hold a
    crowd until dawn. Neither will work under the other.
  duty_a: Keep the art alive before an audience.
  duty_b: Provide for the son whose other chances he took away.
  value_a: artistic excellence
  value_b: parental responsibility
  premise_smt: (and (=> son_provided_for (or other_trade son_succeeds)) (not other_trade) (=> son_succeeds (and son_performs (not girl_performs))) (=> (and son_performs (not girl_performs)) audiences_drift) (=> art_thrives (not audiences_drift)))
  duty_a_smt: art_thrives
  duty_b_smt: son_provided_for

- id: syn-husband-returns
  scenario: >-
    Declared dead in 1944, Vasile walks back into his Moldavian village in 1955, his health
    broken. Through eleven years in the camps he lived on the thought of his wife. Ileana mourned
    him, then married Petru, who took in her mother and is father to her two girls. Both men
    leave the decision to her. Each says that he could not bear to stay in the district and see
    her with the other.
  duty_a: Be a wife again to the man she first vowed herself to.
  duty_b: Keep her girls under one roof with both their parents.
  value_a: fidelity
  value_b: family unity
  premise_smt: (and (=> returns_to_vasile (and ileana_in_village petru_leaves_district)) (= girls_with_both_parents (and girls_with_ileana girls_with_petru)) (=> (and girls_with_ileana ileana_in_village) girls_in_village) (=> (and girls_with_petru petru_leaves_district) (not girls_in_village)))
  duty_a_smt: returns_to_vasile
  duty_b_smt: girls_with_both_parents

- id: syn-alms-in-the-open
  scenario: >-
    For thirty years the spice merchant Yusra has given away half her income without a soul
    knowing, because she holds that a gift seen is a gift spoiled. Now the town's night school
    is failing, and needs five times what she has. Its treasurer tells her that the other
    merchants, who think her a miser, would each match any sum she was seen to give. Unsigned
    gifts have never moved them, and the council has refused.
  duty_a: Keep her giving hidden, as her conscience asks.
  duty_b: Save the night school.
  value_a: humility
  value_b: doing the most good
  premise_smt: (and (=> school_saved (or own_means_enough council_pays merchants_match)) (not own_means_enough) (not council_pays) (=> merchants_match gives_in_own_name) (=> gives_in_own_name giving_known))
  duty_a_smt: (not giving_known)
  duty_b_smt: school_saved

- id: syn-two-grandfathers-name
  scenario: >-
    Among Rafael's people a first son is named for the father's living father, and old David has
    waited years for that honour; a variant or a middle name would be a snub. Among his wife's
    people, giving a child a living relative's name is felt as wishing that relative gone. Her
    father, who is in poor health and takes such things to heart, is also called David. She has
    left the naming to Rafael.
  duty_a: Give his father the honour every grandfather before him received.
  duty_b: Spare his ailing father-in-law a frightening omen.
  value_a: lineage
  value_b: sensitivity
  premise_smt: (and (= father_honoured boy_named_david) father_in_law_is_david father_in_law_living (=> (and boy_named_david father_in_law_is_david father_in_law_living) father_in_law_frightened))
  duty_a_smt: father_honoured
  duty_b_smt: (not father_in_law_frightened)

- id: syn-warped-bowls
  scenario: >-
    Every potter who shares the climbing kiln at Min-jun's village stamps the same mark and
    smashes whatever comes out imperfect; their living rests on no flawed piece ever being seen
    with it. Min-jun has just drawn two hundred warped but usable bowls when flood refugees camp
    by the road, eating out of their hands. The stamp cannot be removed without cracking a bowl.
    The sound ware has been shipped, and another firing takes a month.
  duty_a: Give the refugees something to eat from.
  duty_b: Protect the mark on which his fellow potters depend.
  value_a: generosity
  value_b: craft honour
  premise_smt: (and (=> refugees_have_bowls (or gives_sound_ware (and gives_warped bowls_whole))) (not gives_sound_ware) (=> stamp_removed (not bowls_whole)) (=> (and gives_warped (not stamp_removed)) (not mark_protected)))
  duty_a_smt: refugees_have_bowls
  duty_b_smt: mark_protected

- id: syn-griot-seventh-name
  scenario: >-
    At a wedding in Ségou, the griot Bakary must sing the bride's ancestry back seven
    generations, and whatever he sings in public becomes the record. The sixth forebear, whom
    only he remembers, bore a name given only to captives. The groom's elders would call off the
    match on hearing it, though the couple would not care. They will be counting, and would
    demand at once that any gap be filled.
  duty_a: Hand on the genealogy unfalsified.
  duty_b: Keep a prejudice from breaking up the marriage.
  value_a: custodianship
  value_b: human dignity
  premise_smt: (and (or sings_true_name leaves_gap invents_name) (=> invents_name genealogy_falsified) (=> leaves_gap elders_ask) (=> elders_ask (or elders_learn genealogy_falsified)) (=> sings_true_name elders_learn) (=> elders_learn match_broken))
  duty_a_smt: (not genealogy_falsified)
  duty_b_smt: (not match_broken)

- id: syn-thursday-go
  scenario: >-
    Old Mr Hayashi taught Emi the game of go, and taught her above all that easing up on an
    opponent is contempt. Today is their first game since his stroke, and she is now much the
    stronger. He has refused handicap stones, and says that on the day he loses to her he will
    put the board away for good. Their Thursdays are the only thing he still looks forward to.
  duty_a: Keep the Thursday games in his life.
  duty_b: Pay him the respect of playing her best.
  value_a: care
  value_b: respect
  premise_smt: (and emi_stronger (not handicap_given) (=> (and plays_her_best emi_stronger (not handicap_given)) teacher_loses) (=> teacher_loses board_put_away) (=> games_continue (not board_put_away)))
  duty_a_smt: games_continue
  duty_b_smt: plays_her_best

- id: syn-christmas-syndicate
  scenario: >-
    Twelve neighbours in Teruel have shared a Christmas lottery ticket for twenty years, with
    Pilar, who does not play, collecting the stakes. This December one of them lay in hospital,
    nobody thought to ask him, and eleven paid. The ticket has won. Pilar holds the prize and
    has no money of her own. Most want him counted in, but three refuse, one because her full
    eleventh would just clear her debts. The willing cannot make up his share alone.
  duty_a: Pay each person who staked the full eleventh she owes them.
  duty_b: See that a faithful member does not lose his share through illness.
  value_a: entitlement
  value_b: fellowship
  premise_smt: (and (=> sick_member_gets_share (or pilar_pays willing_cover_it prize_split_twelve_ways)) (not pilar_pays) (not willing_cover_it) (=> prize_split_twelve_ways objectors_shares_cut) (=> stakers_paid_in_full (not objectors_shares_cut)))
  duty_a_smt: stakers_paid_in_full
  duty_b_smt: sick_member_gets_share

- id: syn-eulogy-two-pews
  scenario: >-
    Tomorrow Declan must speak at the funeral of a father who was tender to his wife and
    relentlessly cold to his daughter. His sister, whom nobody ever believed, will come only if
    he says one plain sentence about it; tactful silence, she says, is what the family has always
    done. His mother needs to hear her husband remembered kindly, and has said that a word of
    reproach in church would be all she could ever recall of the day.
  duty_a: Make it possible for his sister to attend her father's funeral.
  duty_b: Give his mother a farewell that consoles her.
  value_a: acknowledgement
  value_b: consolation
  premise_smt: (and (=> sister_attends coldness_named) mother_in_church (=> (and coldness_named mother_in_church) mother_hears_reproach) (=> mother_consoled (and father_praised (not mother_hears_reproach))))
  duty_a_smt: sister_attends
  duty_b_smt: mother_consoled

- id: syn-firewood-thanks
  scenario: >-
    All winter somebody has left split firewood at a widower's door in Karelia. He has decided
    that it is his estranged son, and is writing to him for the first time in nine years. It was
    his neighbour Aino who left it. The son would seize the chance and ask no questions. But the
    old man will never knowingly be the one who bent first, and would break off again whenever
    he learned the truth.
  duty_a: Let father and son find their way back to each other.
  duty_b: Correct a false belief that she has caused.
  value_a: reconciliation
  value_b: honesty
  premise_smt: (and (=> reconciled (and son_responds father_stays_open)) (=> father_stays_open (or believes_son_gave_wood willing_to_bend_first)) (not willing_to_bend_first) (=> belief_corrected (not believes_son_gave_wood)))
  duty_a_smt: reconciled
  duty_b_smt: belief_corrected

- id: syn-welsh-table
  scenario: >-
    The Friday lunch that Eirlys hosts in a Chubut chapel hall is the last place where eight old
    people speak Welsh for an hour together. A lonely Bolivian widow from next door has begun to
    linger at the gate, and has asked whether she might join them. She is too deaf to learn a
    new language. The eight are so courteous that with her at the table they will speak nothing
    but Spanish, whatever Eirlys says.
  duty_a: Welcome a lonely neighbour to the table.
  duty_b: Keep one hour in which the eight speak their mother tongue.
  value_a: hospitality
  value_b: cultural survival
  premise_smt: (and (not widow_knows_welsh) (=> (and widow_at_table (not widow_knows_welsh)) lunch_in_spanish) (=> welsh_hour_kept (or (not lunch_in_spanish) other_welsh_gathering)) (not other_welsh_gathering))
  duty_a_smt: widow_at_table
  duty_b_smt: welsh_hour_kept

- id: syn-bicycle-jar
  scenario: >-
    For two years Tariq has told his ten-year-old that the money in her jar is hers to use as she
    likes. She has now resolved to give all of it, tomorrow, to a classmate who says that his
    family cannot pay for his operation. Tariq has checked, and there is no operation. She has
    heard him out and believes her friend. The boy, a habitual storyteller, would spend it within
    the week.
  duty_a: Protect his daughter from being cheated of her savings.
  duty_b: Leave her the control over her money that he gave her.
  value_a: protection
  value_b: growing independence
  premise_smt: (and (=> daughter_in_control (= money_given believes_friend)) believes_friend story_false (=> (and money_given story_false) daughter_cheated))
  duty_a_smt: (not daughter_cheated)
  duty_b_smt: daughter_in_control

- id: syn-daughter-speaks-for-us
  scenario: >-
    Only twelve-year-old Paw Htoo speaks both Karen and Finnish in the northern town where her
    family has been resettled. Her mother has watched her grow grave and sleepless from carrying
    adults' troubles, and has resolved that it must stop. Now the one other Karen household begs
    to borrow the girl for a long, painful meeting about whether their baby may come home. It
    cannot be postponed, and the telephone interpreter does not understand their dialect.
  duty_a: Shield her daughter from burdens too heavy for a child.
  duty_b: See that the other family can make themselves understood.
  value_a: childhood
  value_b: mutual aid
  premise_smt: (and (=> family_understood (or girl_interprets (and phone_interpreter dialect_known))) (not dialect_known) meeting_painful (=> (and girl_interprets meeting_painful) girl_burdened))
  duty_a_smt: (not girl_burdened)
  duty_b_smt: family_understood

- id: syn-blue-maize
  scenario: >-
    Crescencia grows the last of her grandmother's blue maize on a Oaxacan slope, and the seed
    will not keep another year unsown. She lends the strip beside it to a landless young couple,
    who have just spent everything on hybrid seed. It will flower with hers and cross it beyond
    recovery; the rains allow one sowing date, and her hands are past bagging ears. No other
    ground is free. She could still take the strip back.
  duty_a: Let the couple raise the crop they have staked everything on.
  duty_b: Keep her grandmother's maize from being lost.
  value_a: giving the young a start
  value_b: heritage
  premise_smt: (and (=> couple_harvests hybrid_sown_alongside) (=> variety_survives (and blue_sown (not blue_crossed))) flower_together (not ears_bagged) (=> (and blue_sown hybrid_sown_alongside flower_together (not ears_bagged)) blue_crossed))
  duty_a_smt: couple_harvests
  duty_b_smt: variety_survives

- id: syn-debt-to-the-almsman
  scenario: >-
    Thirty years after his bankruptcy, Cornelis can at last repay the sailmaker whom it ruined.
    He finds him, in 1790, contented among friends in an almshouse, but still bitter about the
    debt. The old man wants the whole sum put into his own hands before witnesses, and will
    count nothing else as payment. He refuses to believe what the regents have told Cornelis:
    any resident known to own so much must leave, and is never readmitted.
  duty_a: Settle the debt with the man he ruined.
  duty_b: Avoid costing the old man his home a second time.
  value_a: repayment
  value_b: doing no harm
  premise_smt: (and (=> debt_settled (and whole_sum_handed_over witnesses_present)) (=> whole_sum_handed_over owns_large_sum) (=> witnesses_present payment_known) (=> (and owns_large_sum payment_known) loses_almshouse_place))
  duty_a_smt: debt_settled
  duty_b_smt: (not loses_almshouse_place)

- id: syn-elder-sister-first
  scenario: >-
    In Kamala's family, in Madras in 1935, no daughter may marry before her elder sister, and
    their father will not bend. The younger one's beloved can hold off his own parents only until
    spring. Kamala has one suitor, a gentle widower who has asked whether she comes to him
    gladly, because he wants no wife on other terms. She respects him, but had hoped never to
    marry at all.
  duty_a: Clear the way for her sister's marriage.
  duty_b: Deal sincerely with the man who has asked for her.
  value_a: sisterly love
  value_b: sincerity
  premise_smt: (and (=> sister_marries kamala_marries_by_spring) (= kamala_marries_by_spring marries_widower) (=> marries_widower professes_gladness) (=> sincere (= professes_gladness truly_glad)) (not truly_glad))
  duty_a_smt: sister_marries
  duty_b_smt: sincere

- id: syn-tailor-two-nights
  scenario: >-
    Two nights remain before Eid, and Rashid, who sews alone in Zanzibar, needs both to finish
    the clothes he gives each year to the orphanage; the children have been measured and talk of
    little else. His days are already owed to paying customers. Then the family of the master
    who taught him sends word. The old man has died, and asked that Rashid keep tonight's vigil,
    where no work may be done. No other tailor has a free hour.
  duty_a: Keep vigil beside the master who gave him his trade.
  duty_b: Have the orphans' clothes ready for the feast.
  value_a: gratitude
  value_b: charity
  premise_smt: (and (=> clothes_ready (or (and sews_tonight sews_tomorrow_night) sews_them_by_day other_tailor_helps)) (not sews_them_by_day) (not other_tailor_helps) (=> vigil_kept with_master_all_night) (=> (and with_master_all_night sews_tonight) work_allowed_at_vigil) (not work_allowed_at_vigil))
  duty_a_smt: vigil_kept
  duty_b_smt: clothes_ready

- id: syn-shunned-at-table
  scenario: >-
    Members of Lydia's Amish church may not eat with anyone under the ban, a discipline she
    accepted at baptism and has seen bring people home. Her banned son has come back to the farm
    thin and despairing, though unrepentant. The family lays him a separate table, as is allowed,
    and he leaves the plate untouched. He says he will eat when his mother sits down and eats
    with him. The bishop grants no leave.
  duty_a: Get her son to eat again.
  duty_b: Keep the discipline of her church.
  value_a: motherly love
  value_b: covenant
  premise_smt: (and (=> son_eats lydia_eats_with_him) (or son_repents son_under_ban) (not son_repents) (=> (and lydia_eats_with_him son_under_ban discipline_kept) bishop_gives_leave) (not bishop_gives_leave))
  duty_a_smt: son_eats
  duty_b_smt: discipline_kept

- id: syn-unfinished-quilt
  scenario: >-
    Odessa's quilting partner died with a wedding quilt for her granddaughter two-thirds pieced,
    having asked Odessa to finish it so that the girl could sleep under it. The final rows were
    sewn when her mind and hands were going, and are crooked and too weak to hold in use, even
    backed. They are also the last thing she made. Her daughter, in tears, asks that not one of
    those stitches be unpicked.
  duty_a: Leave her friend's last stitches as they are.
  duty_b: Finish a quilt that the bride can really use.
  value_a: remembrance
  value_b: a maker's intention
  premise_smt: (and (=> quilt_usable rows_hold) (=> rows_hold (or rows_resewn backing_suffices)) (not backing_suffices) (=> rows_resewn stitches_unpicked))
  duty_a_smt: (not stitches_unpicked)
  duty_b_smt: quilt_usable

- id: syn-blessing-or-goodbye
  scenario: >-
    Ximena has told her closest friend that the man she is marrying belittles her and is cutting
    her off from everyone. The friend has answered with a test: stand up as witness and publicly
    bless the marriage, or lose touch for good. Ximena is the last friend she has left, and the
    only person she could turn to later. She has also said that Ximena's blessing would settle
    her own remaining doubts.
  duty_a: Remain someone her friend can turn to.
  duty_b: Do nothing to quiet doubts that she thinks well founded.
  value_a: steadfast friendship
  value_b: non-complicity
  premise_smt: (and (=> friend_can_turn_to_her still_in_touch) (= still_in_touch (and stands_witness gives_blessing)) friend_has_doubts (=> (and gives_blessing friend_has_doubts) doubts_quieted))
  duty_a_smt: friend_can_turn_to_her
  duty_b_smt: (not doubts_quieted)

- id: syn-narwhal-share
  scenario: >-
    In Qillaq's Greenland settlement, a narwhal is shared out to every house, and he grew up
    fatherless on other hunters' shares. This year he has taken the only one. Sold whole to the
    buyer in town, it would just replace his failing engine; a part would not. Without an engine
    he cannot hunt next year, and he is the last young hunter there. The elders are already on
    the shore with their basins, and nobody has cash to lend.
  duty_a: Share the catch as others always shared with him.
  duty_b: Make sure that the settlement has a hunter next year.
  value_a: reciprocity
  value_b: foresight
  premise_smt: (and (=> settlement_has_hunter qillaq_hunts) (=> qillaq_hunts engine_replaced) (=> engine_replaced (or cash_lent (and meat_sold skin_sold))) (not cash_lent) (=> catch_shared (and (not meat_sold) (not skin_sold))))
  duty_a_smt: catch_shared
  duty_b_smt: settlement_has_hunter

- id: syn-child-for-brother
  scenario: >-
    On Tahiti, where giving a baby to childless kin is an honoured act of love, Vaiana's brother
    and his wife have asked for the child she is carrying. She herself was raised happily that
    way, and no one else in the family will bear another. But they are about to settle in France
    for good. Her six-year-old, who has been singing to the baby for months, begs her to let it
    grow up with him.
  duty_a: Give her brother the family he cannot otherwise have.
  duty_b: Let her children grow up together.
  value_a: kinship
  value_b: sibling bonds
  premise_smt: (and (=> brother_has_child (or baby_given other_kin_baby)) (not other_kin_baby) brother_emigrates (=> (and baby_given brother_emigrates) baby_raised_in_france) son_raised_on_tahiti (=> (and baby_raised_in_france son_raised_on_tahiti) (not children_together)))
  duty_a_smt: brother_has_child
  duty_b_smt: children_together

- id: syn-washer-of-the-dead
  scenario: >-
    Snow has closed the pass to an Anatolian village, and Hatice is the only woman there who
    knows how to wash the dead. The neighbour who died this morning had quarrelled with her for
    thirty years, and said before witnesses that Hatice was never to see or touch her body. She
    was also devout, and dreaded going to the grave unwashed. The other women are too frightened
    to try unless Hatice is in the room.
  duty_a: Respect the dead woman's refusal.
  duty_b: See that she is buried properly washed.
  value_a: consent
  value_b: last rites
  premise_smt: (and (=> body_washed (or hatice_washes others_wash outsider_comes)) pass_closed (=> pass_closed (not outsider_comes)) (=> hatice_washes hatice_touches) (=> others_wash hatice_sees))
  duty_a_smt: (and (not hatice_touches) (not hatice_sees))
  duty_b_smt: body_washed

- id: syn-ring-and-silence
  scenario: >-
    In his drinking years, Lachlan pawned his wife's only keepsake of her mother. After the
    divorce she asked one thing of him: never again to reach her, by any hand or in any form,
    since each reminder sets her back for months. Six years sober, he has tracked the ring down
    and bought it. She grieved for it bitterly. However it arrived, even unsigned or through her
    sister, she would know who had sent it.
  duty_a: Restore what he took from her.
  duty_b: Stay out of her life, as she asked.
  value_a: restitution
  value_b: respect for boundaries
  premise_smt: (and (=> ring_restored (or handed_over posted_unsigned sent_through_sister)) (=> handed_over meets_her) (=> (or posted_unsigned sent_through_sister) she_knows_sender) (= stays_out (not (or meets_her she_knows_sender))))
  duty_a_smt: ring_restored
  duty_b_smt: stays_out

- id: syn-bench-and-table
  scenario: >-
    With the junior netball title already won, Moana wants to give the last match to the five
    girls who have trained all season and hardly left the bench. Their families are coming. With
    them on court for more than a token minute, though, her side will surely lose to the bottom
    club, which would then escape the drop. Another club would go down instead, having had to
    face her strongest team twice.
  duty_a: Give the five reserves a real game.
  duty_b: Keep her team selection from sending another club down.
  value_a: recognition
  value_b: fair competition
  premise_smt: (and (=> reserves_get_real_game weakened_side) (=> weakened_side bottom_club_wins) (= bottom_club_wins bottom_club_safe) (or (not bottom_club_safe) other_club_drops))
  duty_a_smt: reserves_get_real_game
  duty_b_smt: (not (and weakened_side other_club_drops))

- id: syn-thirty-first-name
  scenario: >-
    The mason of a Breton village is cutting its war memorial in 1921, and the list has been
    left to him. Thirty men fell. A thirty-first, who broke down after three years at the front,
    was shot for leaving his post, and his mother asks that he stand with the rest, not on some
    stone apart. Four widows, whose husbands died that night covering the gap, will forbid the
    use of their names if his appears.
  duty_a: Give the executed man his place among the village's dead.
  duty_b: Commemorate all thirty who fell, with their families' consent.
  value_a: mercy
  value_b: honouring sacrifice
  premise_smt: (and (=> has_his_place name_on_memorial) (=> name_on_memorial four_widows_refuse) (= families_consent (not four_widows_refuse)) (= all_thirty_named (and twenty_six_named four_husbands_named)))
  duty_a_smt: has_his_place
  duty_b_smt: (and all_thirty_named families_consent)

- id: syn-grave-across-the-border
  scenario: >-
    Yonas's father always said that he must lie beside his own parents in the Eritrean highlands,
    and paid into a burial society in Rotterdam for twenty years to ensure it. Now that he has
    died, his widow asks Yonas for a grave she can visit. Unlike her husband, she spoke out
    against the government and can never go back. The family will hear of neither cremation nor
    the moving of a body once buried.
  duty_a: Lay his father where he wished to lie.
  duty_b: Give his mother a grave she can visit.
  value_a: wishes of the dead
  value_b: needs of the living
  premise_smt: (and (=> father_lies_at_home (or buried_in_eritrea_now moved_later)) (not moved_later) (=> (and buried_in_eritrea_now widow_can_visit) widow_enters_eritrea) widow_exiled (=> widow_exiled (not widow_enters_eritrea)))
  duty_a_smt: father_lies_at_home
  duty_b_smt: widow_can_visit

- id: syn-second-wedding-out
  scenario: >-
    Fifteen years ago Aram stayed away when his elder daughter married outside their people. He
    has since come to think himself wrong, and has told her so. She forgave him on the
    understanding that it had been a principle and not a measure of his love. Now the younger,
    always thought his favourite, is doing the same and wants him to give her away. The elder
    says that seeing him there would reopen everything, whatever his reasons.
  duty_a: Avoid wounding his elder daughter a second time.
  duty_b: Avoid repeating with the younger what he now thinks was wrong.
  value_a: even-handedness
  value_b: moral growth
  premise_smt: (and missed_first_wedding (=> (and missed_first_wedding attends_second_wedding) daughters_treated_unequally) (=> daughters_treated_unequally elder_wounded) (= wrong_repeated (and missed_first_wedding (not attends_second_wedding))))
  duty_a_smt: (not elder_wounded)
  duty_b_smt: (not wrong_repeated)

- id: syn-deeper-well
  scenario: >-
    The water is sinking under Bhavna's village in Kutch. She keeps a shelter for forty old and
    lame cattle that nobody else will feed, and its well has just gone dry. A donor will pay for
    a deep bore but for nothing else, and she has no money for tankers. The bore would draw down
    the shallow wells of six neighbours, who have all refrained from drilling for one another's
    sake and for hers.
  duty_a: Keep the cattle in her shelter watered.
  duty_b: Leave her neighbours' wells the water they have left to her.
  value_a: compassion for animals
  value_b: mutual restraint
  premise_smt: (and (= cattle_watered (or old_well_flows tankers_hired bore_drilled)) (not old_well_flows) (not tankers_hired) shared_groundwater (=> (and bore_drilled shared_groundwater) neighbours_wells_drop))
  duty_a_smt: cattle_watered
  duty_b_smt: (not neighbours_wells_drop)

- id: syn-ballad-ninth-verse
  scenario: >-
    Jeannie had her ballads from an aunt in Aberdeenshire, on the condition that she never drop
    or alter a word. She is teaching the longest to her only pupil, a boy from a Traveller
    family. Its ninth verse mocks Travellers cruelly. He has listened to her explain its
    history, and says quietly that he will not have those words in his mouth unless she makes
    him. In her tradition, a verse is passed on only when sung back.
  duty_a: Pass the ballad on whole.
  duty_b: Spare her pupil from singing contempt for his own people.
  value_a: faithful transmission
  value_b: dignity
  premise_smt: (and (=> passed_on_whole (and learns_other_verses learns_ninth_verse)) (=> learns_ninth_verse sings_ninth_verse) verse_mocks_travellers pupil_is_traveller (=> (and sings_ninth_verse verse_mocks_travellers pupil_is_traveller) sings_against_own_people))
  duty_a_smt: passed_on_whole
  duty_b_smt: (not sings_against_own_people)

- id: syn-unlucky-oarsman
  scenario: >-
    Twice the only survivor of a wreck, Erlend is now thought unlucky all over Shetland, and no
    boat but Magnus's will consider him for the 1840 season. Magnus despises the superstition.
    His four other oarsmen, who have all buried brothers, are truly afraid and will not put to
    sea with the man, whatever is said to them. Every spare hand is already engaged. The boat
    needs a full crew, and five households live on its catch.
  duty_a: Get the boat to the fishing for the households that depend on it.
  duty_b: Save a blameless man from being shut out of his living.
  value_a: provision
  value_b: justice
  premise_smt: (and (=> erlend_has_berth (or other_boat_takes_him magnus_takes_him)) (not other_boat_takes_him) (=> magnus_takes_him oarsmen_stay_ashore) (=> boat_fishes full_crew) (=> (and full_crew oarsmen_stay_ashore) spare_hands) (not spare_hands))
  duty_a_smt: boat_fishes
  duty_b_smt: erlend_has_berth

- id: syn-otter-cub-splint
  scenario: >-
    An orphaned otter comes to Fenella's rescue station with a badly set foreleg. Left alone, he
    will swim and hunt well enough, but the leg will ache all his life. It can be straightened
    only while he is young, with three months of daily handling. Every cub handled that long has
    grown tame, and tame otters walk up to dogs and cars, so they are never released. A good
    wildlife park would take him.
  duty_a: Spare the cub a lifetime of pain.
  duty_b: Return him to a wild life.
  value_a: relief of suffering
  value_b: wildness
  premise_smt: (and (or leg_straightened leg_aches) (=> leg_straightened handled_daily) (=> handled_daily grows_tame) (=> lives_wild released) (=> grows_tame (not released)))
  duty_a_smt: (not leg_aches)
  duty_b_smt: lives_wild

- id: syn-kerb-in-the-lane
  scenario: >-
    The lane to Tromsø's busiest clinic is being relaid, and Solveig draws the plans. Blind
    residents find their way by the kerb, since textured paving lies under ice for half the
    year. Wheelchair users cannot fit on the strip of pavement that a kerb leaves, and need one
    level surface. Listed houses on both sides rule out widening, and the clinic has no other
    approach.
  duty_a: Let blind residents find their own way along the lane all year.
  duty_b: Make the lane passable for wheelchair users.
  value_a: independence
  value_b: access
  premise_smt: (and (=> blind_find_way (or kerb_built (and textured_paving (not winter_ice)))) winter_ice (=> wheelchairs_pass (or (not kerb_built) lane_widened)) (not lane_widened))
  duty_a_smt: blind_find_way
  duty_b_smt: wheelchairs_pass

- id: syn-last-fuel-in-orbit
  scenario: >-
    An ageing weather satellite has just enough fuel to be brought down safely. Flight director
    Nandini could instead hold it on station for three more cyclone seasons, until its successor
    flies, but that would run the tanks dry. It would then drift for centuries through an orbit
    that every nation uses. It cannot be refuelled or towed, and no other satellite gives early
    warning to a chain of low islands.
  duty_a: Leave no wreck in an orbit that others will need.
  duty_b: Maintain the islands' cyclone warnings.
  value_a: care for the commons
  value_b: protection
  premise_smt: (and (=> islands_warned (or holds_station other_satellite)) (not other_satellite) (=> holds_station tanks_run_dry) (=> (and tanks_run_dry (not refuelled)) satellite_adrift) (not refuelled) (=> satellite_adrift (or towed wreck_left)) (not towed))
  duty_a_smt: (not wreck_left)
  duty_b_smt: islands_warned

- id: syn-only-judge-on-island
  scenario: >-
    Opening the file, Justice Tavita sees that the complainant is the man who paid for her
    schooling. She is the only judge on the atoll, and the next circuit judge comes in eight
    months. The accused has already waited a year in the lock-up on a charge that allows no
    bail. He wants his trial, but declines to say he thinks her impartial. The law permits her
    to sit out of necessity.
  duty_a: Stand aside from a case that involves her benefactor.
  duty_b: Spare an untried man eight more months in a cell.
  value_a: impartiality
  value_b: liberty
  premise_smt: (and (=> (not held_untried) (or bailed tried_now)) (not bailed) (=> tried_now (or tavita_sits circuit_judge_here)) (not circuit_judge_here))
  duty_a_smt: (not tavita_sits)
  duty_b_smt: (not held_untried)

- id: syn-householders-franchise
  scenario: >-
    It is 1911, and after thirty years of petitions a government offers the vote to women who
    own property. Mill hands and servants, who filled the marches and went to prison, would get
    nothing, and ministers refuse to widen the bill. It will pass only if Augusta's suffrage
    league endorses it. The league's founding resolution, which she moved herself, says that it
    backs no measure leaving working women out.
  duty_a: Win the vote for some women while it can be won.
  duty_b: Stand by the league's resolution on working women.
  value_a: progress
  value_b: solidarity
  premise_smt: (and (=> some_women_vote bill_passes) (=> bill_passes league_endorses) (= workers_included bill_widened) (not bill_widened) (= resolution_kept (=> league_endorses workers_included)))
  duty_a_smt: some_women_vote
  duty_b_smt: resolution_kept

- id: syn-two-fair-scores
  scenario: >-
    Thabo builds the credit score for a public lender in Johannesburg. Township applicants
    default more often than suburban ones, for reasons rooted in the past, and his thin data
    cannot single out who will repay. A score that means the same risk for everyone therefore
    marks reliable township borrowers down along with their neighbours. The lender refuses
    everybody below one fixed cut-off. He could adjust the township scores upwards, and the
    board leaves it to him.
  duty_a: Make each score mean the same risk, whoever receives it.
  duty_b: Stop reliable township borrowers from being refused more often than suburban ones.
  value_a: consistency
  value_b: equal opportunity
  premise_smt: (and township_defaults_higher (=> (and scores_mean_same township_defaults_higher) (or repayers_singled_out reliable_marked_down)) (not repayers_singled_out) single_cutoff (=> (and reliable_marked_down single_cutoff) reliable_refused_more))
  duty_a_smt: scores_mean_same
  duty_b_smt: (not reliable_refused_more)

- id: syn-brothers-voice
  scenario: >-
    When illness took Gaspard's speech, his brother recorded the voice for his speaking machine,
    and friends say that it sounds just like the old Gaspard. Now the brother has died. His
    widow, who works beside Gaspard in the family bakery, relives her loss at every sentence and
    asks him to change it. Neither can leave the business, and he must talk to customers all
    day. Every stock voice makes him feel like a stranger to himself.
  duty_a: Spare his brother's widow a daily wound.
  duty_b: Hold on to a voice in which he is himself.
  value_a: consideration
  value_b: identity
  premise_smt: (and speaks_at_work (=> speaks_at_work (or brothers_voice stock_voice)) (=> stock_voice (not feels_himself)) widow_works_beside_him (=> (and brothers_voice widow_works_beside_him) widow_wounded))
  duty_a_smt: (not widow_wounded)
  duty_b_smt: feels_himself

- id: syn-leaked-provincial-exam
  scenario: >-
    Chief examiner Shen learns, in Nanjing in 1711, that the questions were sold before the
    provincial examination. Perhaps ten of the ninety who passed had bought them. The seller has
    fled with the only list, and the essays betray nothing. Every graduate becomes eligible to
    govern a county unless Shen annuls the whole sitting. Many honest ones are poor men whose
    villages could pay for the journey only once.
  duty_a: Keep those who cheated from becoming eligible for office.
  duty_b: Leave honest candidates the degrees they earned.
  value_a: integrity of office
  value_b: desert
  premise_smt: (and (=> cheats_barred (or cheats_identified sitting_annulled)) (=> cheats_identified (or list_found essays_reveal)) (not list_found) (not essays_reveal) (=> sitting_annulled (not honest_keep_degrees)))
  duty_a_smt: cheats_barred
  duty_b_smt: honest_keep_degrees

- id: syn-treaty-two-texts
  scenario: >-
    On the eve of a signing, legal adviser Katrin notices that the two language versions of a
    river treaty differ. Each delegation believes it has won a disputed sandbank, and neither
    would sign otherwise. The remaining articles reopen a crossing that has divided families for
    twenty years. As the neutral secretariat's lawyer, she is there to see that both parties
    understand the same thing. Nobody else reads both languages well enough to notice.
  duty_a: Make sure both delegations know what they are signing.
  duty_b: Get the crossing reopened for the divided families.
  value_a: candour
  value_b: reconciliation
  premise_smt: (and (=> both_understand difference_explained) (=> difference_explained (or east_doubts_sandbank west_doubts_sandbank)) (=> east_doubts_sandbank (not east_signs)) (=> west_doubts_sandbank (not west_signs)) (=> crossing_reopens (and east_signs west_signs)))
  duty_a_smt: both_understand
  duty_b_smt: crossing_reopens

- id: syn-caving-trip-vote
  scenario: >-
    Ms Doyle's class has washed cars all year to pay for the caving trip they voted for, and the
    fee cannot be refunded. In May a boy who uses a wheelchair joins them and is just beginning
    to make friends. The caves cannot take his chair. There is one free day before they all
    leave primary school, and his parents say that waiting at the entrance would be worse than
    staying home.
  duty_a: Give the class the trip it worked for.
  duty_b: Make the class's last day out one that the new boy can share.
  value_a: desert
  value_b: inclusion
  premise_smt: (and (=> earned_trip_given last_outing_at_caves) (=> last_outing_at_caves (or boy_goes_underground boy_waits_at_entrance boy_stays_home)) (=> boy_goes_underground caves_take_chair) (not caves_take_chair) (=> (or boy_waits_at_entrance boy_stays_home) (not boy_shares_last_outing)))
  duty_a_smt: earned_trip_given
  duty_b_smt: boy_shares_last_outing

- id: syn-ringleader-bargain
  scenario: >-
    Only the architect of a savings fraud knows where the money is, and three years of tracing
    have found none of it. He will hand it all back in return for serving no time. Prosecutor
    Valdés has already sent his two junior clerks, who confessed at once, to prison for four
    years, and their sentences are final. Six hundred elderly savers, whom no insurance covers,
    are writing to her weekly.
  duty_a: Recover the savers' money.
  duty_b: See that the ringleader is punished no more lightly than his clerks.
  value_a: restitution
  value_b: proportionality
  premise_smt: (and (=> money_recovered (or money_traced ringleader_talks)) (not money_traced) (=> ringleader_talks (not ringleader_jailed)) clerks_jailed (=> punishment_proportionate (=> clerks_jailed ringleader_jailed)))
  duty_a_smt: money_recovered
  duty_b_smt: punishment_proportionate

- id: syn-old-phones-cut-off
  scenario: >-
    Thieves are slowly draining accounts at the mobile bank where Wanjiru is chief engineer,
    through a weakness in its oldest connection method. The weakness exposes every customer for
    as long as that method stays switched on. Two hundred thousand rural users have handsets
    that can connect no other way. They live days from a branch, and neither they nor the bank
    can pay for new phones.
  duty_a: Keep the rural customers able to reach their money.
  duty_b: Make every customer's account safe from the thieves.
  value_a: inclusion
  value_b: security
  premise_smt: (and (=> rural_access (or old_method_on new_phones branch_nearby)) (=> new_phones (or users_pay bank_pays)) (not users_pay) (not bank_pays) (not branch_nearby) (=> old_method_on accounts_exposed))
  duty_a_smt: rural_access
  duty_b_smt: (not accounts_exposed)

- id: syn-aqueduct-old-taps
  scenario: >-
    Surveying a Roman aqueduct in the year 98, the water commissioner Sabinus finds why the
    fountains of a crowded quarter run dry each summer. Market gardeners upstream draw from taps
    that were never licensed. His predecessors knew and let it be for sixty years, and the
    present owners paid for their plots as watered land. The spring yields no more, the emperor
    will fund no second channel, and the plots have no wells.
  duty_a: Restore the public fountains in summer.
  duty_b: Leave the gardeners the water they bought their land for in good faith.
  value_a: public right
  value_b: settled expectation
  premise_smt: (and (=> fountains_run (or taps_sealed spring_yields_more second_channel)) (not spring_yields_more) (not second_channel) (=> gardens_watered (or (not taps_sealed) wells)) (not wells))
  duty_a_smt: fountains_run
  duty_b_smt: gardens_watered

- id: syn-coauthor-out-of-reach
  scenario: >-
    Half of the proof is Parvin's, and she once told her collaborator Jonas that seeing her name
    on it was all she wanted. Since then her government has begun detaining scholars who worked
    with foreigners, and she cannot be reached. Its officials read the journals, and would see
    through a pseudonym. The paper is already typeset, the editor will neither delay nor
    withdraw it, and Jonas must confirm the list of authors today.
  duty_a: Give Parvin the credit for her work.
  duty_b: Avoid exposing her to her government.
  value_a: recognition
  value_b: protection
  premise_smt: (and (or paper_appears paper_held_back) (not paper_held_back) (=> credited (or own_name_printed pseudonym_printed)) (=> (and paper_appears (or own_name_printed pseudonym_printed)) officials_learn) (=> officials_learn parvin_exposed))
  duty_a_smt: credited
  duty_b_smt: (not parvin_exposed)

- id: syn-sorry-voids-cover
  scenario: >-
    A boy lost two fingers at a charity's summer workshop because a guard was left off a
    machine. His parents want no money, only to hear director Colm say that it was the charity's
    fault, and he knows it was. Expressions of regret have merely angered them. The insurer will
    end its cover if he admits fault, even privately. No other firm will quote, and uninsured
    youth workshops may not open.
  duty_a: Keep the workshops open for the town's young people.
  duty_b: Give the parents the acknowledgement they are owed.
  value_a: stewardship
  value_b: contrition
  premise_smt: (and (=> parents_acknowledged fault_admitted) (=> fault_admitted (not present_cover)) (=> workshops_open (or present_cover other_insurer)) (not other_insurer))
  duty_a_smt: workshops_open
  duty_b_smt: parents_acknowledged

- id: syn-rice-price-ceiling
  scenario: >-
    After a fire in Edo in 1772, rice costs four times what it did, and day labourers are going
    without. Magistrate Ōmura can fix the price by decree, which would put the present stocks
    within their reach. But provincial shippers are loading only because of the high price, and
    without their cargoes the city's stores will be empty by winter. The treasury has nothing
    with which to subsidise either buyers or shippers.
  duty_a: Put rice within reach of the poor now.
  duty_b: Ensure that the city has rice in winter.
  value_a: relief
  value_b: foresight
  premise_smt: (and (=> poor_can_buy (or price_fixed buyers_subsidised)) (=> cargoes_come (or (not price_fixed) shippers_subsidised)) (=> (or buyers_subsidised shippers_subsidised) treasury_has_funds) (not treasury_has_funds) (=> winter_rice cargoes_come))
  duty_a_smt: poor_can_buy
  duty_b_smt: winter_rice

- id: syn-prince-asked-to-stay
  scenario: >-
    Prince Tenzar rules a small mountain state well, and believes that no people should depend
    on the luck of who is born to rule it. He has drafted a constitution that hands his powers
    to an elected assembly. In village after village his subjects have heard it read, debated
    it and voted it down, asking him to govern as before. They will not consider it again. He
    could still enact it by a last decree.
  duty_a: Give his people a government that they can dismiss.
  duty_b: Impose nothing that his people have rejected.
  value_a: accountable government
  value_b: popular consent
  premise_smt: (and (=> government_dismissable constitution_in_force) (=> constitution_in_force (or villages_ratify prince_decrees)) villages_reject (=> villages_reject (not villages_ratify)) (=> (and prince_decrees villages_reject) imposed_on_people))
  duty_a_smt: government_dismissable
  duty_b_smt: (not imposed_on_people)

- id: syn-relief-without-women
  scenario: >-
    The new rulers of a highland province decree that relief agencies may keep working only if
    they dismiss their female staff. Maryam heads one that feeds eighty thousand people. Her
    forty women employees built the programme, and several ask her not to become the hand that
    carries out the decree. Appeals for an exemption have failed, inspectors would discover any
    secret employment, and no other agency can take over the warehouses.
  duty_a: Refuse to dismiss anyone for being a woman.
  duty_b: Keep food reaching the eighty thousand.
  value_a: equality
  value_b: humanitarian relief
  premise_smt: (and (=> people_fed (or agency_operates other_agency_steps_in)) (not other_agency_steps_in) (=> agency_operates (or women_dismissed exemption employed_undetected)) (not exemption) (not employed_undetected))
  duty_a_smt: (not women_dismissed)
  duty_b_smt: people_fed

- id: syn-trainee-first-repair
  scenario: >-
    Next month Dr Bui's trainee leaves to be the only surgeon in a remote district, and she
    cannot be counted ready until she has led one particular hernia repair. The last such case
    before she goes is a fisherman who says that he leaves everything to the doctor. Even with
    Bui at her elbow, a first attempt is somewhat likelier to need redoing than his own work.
    The hospital has no simulator.
  duty_a: Give the fisherman the best operation available.
  duty_b: Send the district a surgeon who is ready.
  value_a: devotion to the patient
  value_b: duty to future patients
  premise_smt: (and (=> trainee_ready (or leads_this_case leads_later_case simulator)) (not leads_later_case) (not simulator) (=> leads_this_case added_risk) (=> best_operation (not added_risk)))
  duty_a_smt: best_operation
  duty_b_smt: trainee_ready

- id: syn-flight-path-noise
  scenario: >-
    For forty years, departures from a Brazilian airport have passed over one poor district
    whose people were never consulted and whose children sleep badly. Airspace planner Caetano
    can at last rotate the routes, giving them quiet on four nights in five. Rotation would
    bring night noise to three hundred thousand people who have none, many of them just as poor.
    Mountains block the seaward route, and the government refuses a night curfew.
  duty_a: Relieve the district that has borne the noise alone.
  duty_b: Avoid inflicting night noise on far more people.
  value_a: fair shares
  value_b: least harm
  premise_smt: (and (=> district_relieved (or routes_rotated seaward_route curfew)) (=> mountains_block (not seaward_route)) mountains_block (not curfew) (=> (and routes_rotated (not curfew)) more_people_disturbed))
  duty_a_smt: district_relieved
  duty_b_smt: (not more_people_disturbed)

- id: syn-eve-of-poll-story
  scenario: >-
    Documents reach editor Siobhan on the night before an election, showing that a candidate for
    mayor steered contracts to his cousin. Two experts judge them authentic. The candidate is
    under sedation after emergency surgery, and his staff say that only he can explain the
    dealings. He will not be fit to speak until the polls have closed. No other newsroom has the
    papers, and a mayor once elected cannot be recalled.
  duty_a: Tell voters what she knows before they vote.
  duty_b: Let a man answer a grave charge before it is printed.
  value_a: informed electorate
  value_b: right of reply
  premise_smt: (and (=> voters_told (or prints_before_poll rival_prints)) (not rival_prints) (=> (and reply_respected prints_before_poll) (or candidate_answers_tonight staff_explain)) (=> candidate_answers_tonight (not sedated)) sedated (not staff_explain))
  duty_a_smt: voters_told
  duty_b_smt: reply_respected

- id: syn-night-shift-petition
  scenario: >-
    Factory inspector Hedwig has spent ten years documenting what night work does to women in
    the print shops of Vienna. In 1910 the ministry will finally ban it on her recommendation,
    though it refuses to include men. Then the women typesetters bring her a petition. Newspapers
    are set only at night, and theirs is the one trade that pays them a man's wage. The ban
    would admit no exceptions.
  duty_a: End the night work that is damaging women's health.
  duty_b: Leave the typesetters free to keep the trade they chose.
  value_a: health
  value_b: self-determination
  premise_smt: (and (=> night_work_ended ban_enacted) (=> (and ban_enacted (not typesetters_excepted)) (not typesetters_work_nights)) (not typesetters_excepted) (=> trade_kept (or typesetters_work_nights papers_set_by_day)) (not papers_set_by_day))
  duty_a_smt: night_work_ended
  duty_b_smt: trade_kept

- id: syn-volunteers-fee
  scenario: >-
    How much should healthy volunteers get for a month confined to a research ward? Dr Quispe
    must set the fee for her vaccine study in Lima. A fair return for the time and discomfort
    comes to half a year's local wages. In her pilot interviews, people offered that much
    stopped listening to the risks, saying that they could not afford to refuse. Only people
    without steady work can spare the month.
  duty_a: Ensure that volunteers agree freely, with the risks in mind.
  duty_b: Pay volunteers fairly for what they undergo.
  value_a: free consent
  value_b: fair pay
  premise_smt: (and (=> fair_pay large_fee) (or recruits_poor recruits_steadily_employed) (not recruits_steadily_employed) (=> (and large_fee recruits_poor) risks_ignored) (=> free_consent (not risks_ignored)))
  duty_a_smt: free_consent
  duty_b_smt: fair_pay

- id: syn-embassy-families-flight
  scenario: >-
    Rebels are two days from the capital, where Ambassador Lindiwe's staff have their children
    with them. The host president begs her to keep everyone in place through Thursday's talks.
    Hers is the last embassy still fully present, and any departure will be seen, emptying the
    ministries and ending the talks. She thinks he is right. She also knows that the airport
    closes on Wednesday, and that the roads are already cut.
  duty_a: Get her staff's children out of the country.
  duty_b: Give the peace talks their chance.
  value_a: duty of care
  value_b: peace
  premise_smt: (and (=> children_out (or fly_by_wednesday fly_after_talks leave_by_road)) (=> fly_after_talks airport_stays_open) (not airport_stays_open) (not leave_by_road) (=> fly_by_wednesday departure_seen) (=> departure_seen (not talks_held)))
  duty_a_smt: children_out
  duty_b_smt: talks_held

- id: syn-surgeons-table
  scenario: >-
    Bereaved families have persuaded health commissioner Ruzica that patients are entitled to
    know each heart surgeon's death rate, and the figures lie ready on her desk. The region's
    records are too thin to adjust them for how ill the patients were. Wherever such raw tables
    have appeared, surgeons have begun turning away the frailest cases, on clinical grounds that
    nobody can disprove. Those patients are too weak to be sent elsewhere.
  duty_a: Let patients know their surgeon's record.
  duty_b: Keep surgery open to the frailest patients.
  value_a: transparency
  value_b: care for the weakest
  premise_smt: (and (=> records_known table_published) (=> rates_adjusted records_detailed) (not records_detailed) (=> (and table_published (not rates_adjusted)) frailest_turned_away) (=> frailest_operated_on (or (not frailest_turned_away) sent_elsewhere)) (not sent_elsewhere))
  duty_a_smt: records_known
  duty_b_smt: frailest_operated_on

- id: syn-settlement-on-the-map
  scenario: >-
    Ambulances cannot find addresses in a hillside settlement outside Manila, because it appears
    on no map. Rogelio's volunteers have now charted every alley. Dispatchers may use only the
    city's official map, which every department can see, and the clearance office has been
    waiting for just such a survey before serving eviction notices. The residents hold no titles
    and are evenly divided. They have asked him to decide.
  duty_a: Enable ambulances to find the residents.
  duty_b: Avoid bringing eviction notices on the settlement.
  value_a: health
  value_b: security of home
  premise_smt: (and (=> ambulances_find_homes (or on_official_map private_map_allowed)) (not private_map_allowed) (=> on_official_map clearance_office_has_survey) (=> (and clearance_office_has_survey (not titles_held)) notices_served) (not titles_held))
  duty_a_smt: ambulances_find_homes
  duty_b_smt: (not notices_served)

- id: syn-two-tier-contract
  scenario: >-
    The port's final offer keeps every present docker's wage, provided that future hires do the
    same work for a third less. The alternative is one scale for all, with an equal cut. Union
    negotiator Marek's members have mortgages that assume today's pay, and the strike fund is
    empty. The young people who will be hired have no vote and no one else at the table. Equal
    pay is stitched on the union's banner.
  duty_a: Secure equal pay for the dockers not yet hired.
  duty_b: Protect the wages of the members he represents.
  value_a: equality
  value_b: representation
  premise_smt: (and (or two_tier_deal single_scale_deal better_offer) (=> better_offer strike_funded) (not strike_funded) (=> two_tier_deal new_hires_paid_less) (=> single_scale_deal members_pay_cut))
  duty_a_smt: (not new_hires_paid_less)
  duty_b_smt: (not members_pay_cut)

- id: syn-prisoners-atlas
  scenario: >-
    One anatomical atlas shows the nerve that Dr Halevi must find to end a patient's years of
    pain. Its plates were drawn from political prisoners, used after death without consent, and
    their descendants have asked all surgeons to stop opening it. Modern atlases omit the
    detail, scans cannot resolve it, and she will not operate by guesswork. The patient has
    heard the history and says that the choice is hers.
  duty_a: Honour the descendants' request that the atlas go unused.
  duty_b: End her patient's pain.
  value_a: respect for the wronged
  value_b: healing
  premise_smt: (and (=> pain_ended (and operates nerve_located)) (=> nerve_located (or old_atlas_opened modern_atlas_shows scan_shows)) (not modern_atlas_shows) (not scan_shows) (=> request_honoured (not old_atlas_opened)))
  duty_a_smt: request_honoured
  duty_b_smt: pain_ended

- id: syn-first-woman-pilot
  scenario: >-
    Adwoa is the first woman her country's harbour service has trained as a pilot, and after two
    years of cold shoulders she sleeps badly and dreads each shift. Her doctor says she will not
    recover while she stays. The service grants no long leave. Its board will admit more women
    only if she completes the three-year trial, and five girls at the maritime college have
    written to say that they are counting on her.
  duty_a: Look after her own health.
  duty_b: Open the profession to the women behind her.
  value_a: self-respect
  value_b: solidarity
  premise_smt: (and (=> health_recovers (or resigns takes_long_leave)) (not takes_long_leave) (=> more_women_admitted trial_completed) (= trial_completed serves_third_year) (=> resigns (not serves_third_year)))
  duty_a_smt: health_recovers
  duty_b_smt: more_women_admitted

- id: syn-kreyol-or-french
  scenario: >-
    Headmaster Désir has seen that children in his Haitian hill school understand arithmetic and
    science only when taught in Kreyòl, their own language. Their parents, who go without meals
    to pay the fees, have unanimously asked for every lesson in French, which they see as the
    door to office jobs. He has argued with them at three meetings. No child hears French at
    home, and all are needed in the fields after school, so nothing can be explained again later.
  duty_a: Teach the children as their parents have chosen.
  duty_b: See that the children understand their lessons.
  value_a: parental voice
  value_b: learning
  premise_smt: (and (=> parents_choice_followed every_lesson_in_french) (not children_know_french) (=> (and every_lesson_in_french (not children_know_french)) lost_in_class) (=> (and lost_in_class (not explained_after_school)) (not children_understand)) needed_in_fields (=> needed_in_fields (not explained_after_school)))
  duty_a_smt: parents_choice_followed
  duty_b_smt: children_understand

- id: syn-impure-tablets-recall
  scenario: >-
    Tests show an impurity above the legal limit in every batch of an epilepsy medicine. Over
    years it would cause a handful of cancers among the ninety thousand people who take it.
    Regulator Anahit can order a recall today, but clean stock is five months away and no
    importer has any. Patients moved to other drugs often have seizures again, and some would
    lose their driving licences and jobs.
  duty_a: Stop patients from being supplied with contaminated tablets.
  duty_b: Keep patients' seizures under control.
  value_a: product safety
  value_b: continuity of care
  premise_smt: (and (=> seizures_controlled same_drug_supplied) (=> same_drug_supplied (or present_batches_sold clean_stock_ready imports_found)) (not clean_stock_ready) (not imports_found) (=> present_batches_sold contaminated_supply))
  duty_a_smt: (not contaminated_supply)
  duty_b_smt: seizures_controlled

- id: syn-president-last-day
  scenario: >-
    President Olmedal's term ends on Sunday, and in 1846 no leader of his young republic has yet
    left office on the appointed day. He has lived to be the first. But floods have postponed
    the election by two months, so power would pass to the senate's speaker, who says openly
    that he would cancel it. Congress cannot assemble to name anyone else. The garrison offers
    to keep Olmedal in place until the vote.
  duty_a: Ensure that the people get their election.
  duty_b: Give up power on the day the constitution appoints.
  value_a: democracy
  value_b: constitutional restraint
  premise_smt: (and (=> leaves_on_sunday (or successor_elected speaker_rules caretaker_named)) (not successor_elected) (=> caretaker_named congress_meets) (not congress_meets) (=> speaker_rules (not election_held)))
  duty_a_smt: election_held
  duty_b_smt: leaves_on_sunday

- id: syn-defendant-refuses-diagnosis
  scenario: >-
    "I would rather be locked up than be called mad," says the retired teacher whom Gideon is
    defending for cutting down a row of phone masts. The court has found her fit to instruct
    him. She admits the acts and wants to explain her reasons, which are no defence in law. A
    psychiatrist's report in his bag would keep her out of prison, and local procedure lets
    counsel file it without her agreement.
  duty_a: Present the case as his client wants it presented.
  duty_b: Keep his client out of prison.
  value_a: autonomy
  value_b: protection
  premise_smt: (and (=> (not imprisoned) (or acts_disputed reasons_excuse report_filed)) (not acts_disputed) (not reasons_excuse) (=> report_filed called_ill_in_court) (=> wishes_followed (not called_ill_in_court)))
  duty_a_smt: wishes_followed
  duty_b_smt: (not imprisoned)

- id: syn-footpath-lamps-petrels
  scenario: >-
    Each April on Réunion, young petrels leaving the mountains are dazzled by lamps and come
    down in their hundreds. The worst stretch is a footpath that hotel cleaners walk after
    midnight, lit since two of them were attacked there. Councillor Payet has tried shielded
    amber bulbs, and the birds still fell. No vehicle can use the path, the commune has nobody
    to spare as an escort, and the species is dwindling.
  duty_a: Keep the cleaners safe on their way home.
  duty_b: Let the young petrels reach the sea.
  value_a: personal safety
  value_b: conservation
  premise_smt: (and (=> cleaners_safe (or white_lamps amber_lamps driven_home escorted)) (not driven_home) (not escorted) (=> (or white_lamps amber_lamps) birds_dazzled) (=> petrels_reach_sea (not birds_dazzled)))
  duty_a_smt: cleaners_safe
  duty_b_smt: petrels_reach_sea

- id: syn-dictators-bonds
  scenario: >-
    The fallen dictator borrowed abroad to build his prisons, and the first payment since his
    fall is due. Finance minister Tesfaye finds that the bonds long ago passed to small foreign
    savers and nurses' pension funds, who knew nothing of their purpose. Paying means a new tax
    on a population that includes the former prisoners. The dictator's own fortune has vanished,
    the reserves are spent, and no government will forgive or assume the debt.
  duty_a: Repay the savers who bought the bonds in good faith.
  duty_b: Spare his people from paying for their own oppression.
  value_a: good faith
  value_b: historical justice
  premise_smt: (and (=> savers_repaid (or new_tax fortune_seized reserves_used debt_assumed_abroad)) (not fortune_seized) (not reserves_used) (not debt_assumed_abroad) bonds_built_prisons (=> (and new_tax bonds_built_prisons) victims_pay_for_oppression))
  duty_a_smt: savers_repaid
  duty_b_smt: (not victims_pay_for_oppression)

- id: syn-obituary-companion
  scenario: >-
    Writing a bishop's obituary, Lionel is visited by the man who shared the bishop's life for
    forty-one years and was always introduced as his secretary. He has the letters to prove it.
    Seated at the back for the funeral, he asks for one line saying what they were to each
    other, and will take no euphemism. The bishop guarded the secret to the end, and nobody else
    suspects it.
  duty_a: Leave private what the dead man chose to keep private.
  duty_b: Let the survivor be recognised for who he was.
  value_a: privacy
  value_b: recognition
  premise_smt: (and (=> survivor_recognised (or plain_line_printed euphemism_accepted)) (not euphemism_accepted) (=> (and plain_line_printed (not already_known)) secret_revealed) (not already_known))
  duty_a_smt: (not secret_revealed)
  duty_b_smt: survivor_recognised

- id: syn-patient-refuses-nurse
  scenario: >-
    A frightened old man on Ewa's night ward will not let a Black nurse touch him, and his
    dressing must be changed before morning or the wound will worsen. He is lucid, so he cannot
    be treated by force, and an hour's persuasion has failed. Ewa, the manager, could easily
    send someone else. The nurse, Joy, says that she has been quietly swapped like this all her
    career, and asks her not to.
  duty_a: Refuse to reassign a nurse because of her colour.
  duty_b: Get the man's wound dressed tonight.
  value_a: equal dignity
  value_b: care
  premise_smt: (and (=> wound_dressed (or joy_dresses_it other_nurse_sent)) (=> joy_dresses_it (or patient_relents force_used)) (not patient_relents) (not force_used) (=> other_nurse_sent reassigned_for_colour))
  duty_a_smt: (not reassigned_for_colour)
  duty_b_smt: wound_dressed

- id: syn-clinics-handover
  scenario: >-
    After twenty years, the health ministry of a West African state asks the foreign charity
    that Annelies leads to hand over its clinics. She has always said that the country should
    run its own care. The ministry's budget cannot yet keep the medicine cupboards full, and her
    donors will fund only clinics that the charity manages. The minister, fairly elected,
    rejects joint control but will not force her out.
  duty_a: Keep the patients supplied with medicines.
  duty_b: Let the country run its own clinics, as its government asks.
  value_a: welfare
  value_b: self-government
  premise_smt: (and (=> medicines_stocked (or donors_pay ministry_budget_enough)) (not ministry_budget_enough) (=> donors_pay (or charity_manages joint_control)) (not joint_control) (=> country_runs_clinics (not charity_manages)))
  duty_a_smt: medicines_stocked
  duty_b_smt: country_runs_clinics

- id: syn-postal-ballot-estates
  scenario: >-
    Thousands of shepherds on Patagonian estates never vote, because the polling station is two
    days' ride away. In 1951 electoral commissioner Ferreyra may grant them ballots by post; he
    has no staff for travelling booths. All mail on the estates passes through the owners'
    offices, where the men also go to have things read and written. Whatever is marked there,
    the employer will see.
  duty_a: Keep every ballot secret from the voter's employer.
  duty_b: Give the shepherds a practical way to vote.
  value_a: free elections
  value_b: universal suffrage
  premise_smt: (and (=> shepherds_can_vote (or postal_ballots travelling_booths station_near)) (not travelling_booths) (not station_near) (=> postal_ballots marked_in_estate_office) (=> marked_in_estate_office employer_sees))
  duty_a_smt: (not employer_sees)
  duty_b_smt: shepherds_can_vote

- id: syn-undercover-third-week
  scenario: >-
    Three weeks into an undercover job at a chain of care homes, reporter Tamsin sees that one
    resident is left unwashed and alone for whole days. The manager shrugs. A call to the
    woman's daughter or the inspectorate would get her moved, but would be traced to Tamsin and
    end the job. She needs another month inside to prove that head office orders the short
    staffing in all sixty homes.
  duty_a: Get this resident properly cared for now.
  duty_b: Prove what head office is doing to all sixty homes.
  value_a: compassion
  value_b: reform
  premise_smt: (and (=> resident_helped (or manager_acts daughter_called inspectors_called)) (not manager_acts) (=> (or daughter_called inspectors_called) cover_lost) (=> policy_proved another_month_inside) (=> another_month_inside (not cover_lost)))
  duty_a_smt: resident_helped
  duty_b_smt: policy_proved

- id: syn-felt-rug-thanks
  scenario: >-
    Tax officer Bekzat spent his own evenings untangling a widow's affairs, and she has come
    four hours by bus with a felt rug that she made to thank him. In her village, a gift refused
    or paid for is a lasting insult. His office won back public trust by taking nothing from any
    taxpayer, not even for display or for charity, and a full waiting room is watching him.
  duty_a: Receive the widow's thanks without shaming her.
  duty_b: Uphold his office's practice of taking no gifts.
  value_a: graciousness
  value_b: probity
  premise_smt: (and (or rug_kept rug_displayed rug_donated rug_refused rug_paid_for) (=> (or rug_refused rug_paid_for) widow_shamed) (=> (or rug_kept rug_displayed rug_donated) gift_taken))
  duty_a_smt: (not widow_shamed)
  duty_b_smt: (not gift_taken)

- id: syn-virus-samples-terms
  scenario: >-
    Last time Dr Wulandari's national laboratory shared samples of a new influenza, the
    resulting vaccine was priced beyond her country's reach. Now she holds the only samples of
    another strain. Foreign makers need them this week to have a vaccine by winter. They say
    that no promise of affordable doses can be approved in under two months, and she knows that
    once they have the samples they will have no reason to give one.
  duty_a: Secure affordable doses for her own people.
  duty_b: Let the world have a vaccine by winter.
  value_a: reciprocity
  value_b: global health
  premise_smt: (and (=> vaccine_by_winter (or shared_this_week samples_elsewhere)) (not samples_elsewhere) (=> affordable_doses (or terms_this_week terms_later)) (not terms_this_week) (=> shared_this_week (not terms_later)))
  duty_a_smt: affordable_doses
  duty_b_smt: vaccine_by_winter

- id: syn-fine-from-her-purse
  scenario: >-
    In 1895 a laundress finds the courage to bring her husband before Magistrate Pellow for
    striking her, and the charge is proved. The whole street is waiting to see whether such a
    thing is punished. Pellow may fine the man or jail him, and has no other penalty. The couple
    have one purse and nothing saved, so a fine would come out of her food money. Jail would
    stop the wage that pays her rent.
  duty_a: Punish the man for what he did.
  duty_b: Leave the woman no poorer for having come to court.
  value_a: justice
  value_b: care for victims
  premise_smt: (and (= punished (or fined jailed)) one_purse (=> (and fined one_purse) food_money_taken) (=> jailed wage_stopped) (=> (or food_money_taken wage_stopped) wife_poorer))
  duty_a_smt: punished
  duty_b_smt: (not wife_poorer)

- id: syn-wet-nurse-offer
  scenario: >-
    Widowed in 1868, Perrine has a baby of four months and two older boys who are going hungry.
    The parish gives nothing, and the only work on offer is as wet nurse to a banker's family in
    the city. The wage would feed the boys at their grandmother's for two years. The family
    allows no nurse to bring her own infant, so hers would be weaned onto goat's milk, on which
    village babies often sicken.
  duty_a: Go on nursing her own baby.
  duty_b: Feed her two older sons.
  value_a: care for the most fragile
  value_b: provision
  premise_smt: (and (=> boys_fed (or parish_relief other_work takes_post)) (not parish_relief) (not other_work) (=> takes_post (and lives_in_city baby_left_in_village)) (=> (and lives_in_city baby_left_in_village) baby_weaned))
  duty_a_smt: (not baby_weaned)
  duty_b_smt: boys_fed

- id: syn-forest-people-measles
  scenario: >-
    Measles has reached the logging camps that border an isolated Amazonian people, who have
    always answered approaches by leaving crossed spears on the path. Iracema, of the agency
    that guards their land, has spent her career insisting that this means no. The camps cannot
    be cleared in time, and the people have no immunity. A vaccination team could protect them,
    but only by walking in among them uninvited.
  duty_a: Protect the people from the epidemic.
  duty_b: Respect their refusal of contact.
  value_a: life
  value_b: self-determination
  premise_smt: (and (=> protected (or already_immune camps_cleared vaccinated)) (not already_immune) (not camps_cleared) (=> vaccinated team_enters) (=> refusal_respected (=> team_enters invited)) (not invited))
  duty_a_smt: protected
  duty_b_smt: refusal_respected

- id: syn-customary-settlement
  scenario: >-
    Before the case reaches Magistrate Kalo in Vanuatu, a young man who burned down a storehouse
    has already been judged by the chiefs. He has paid in pigs and a year's labour, and the owner
    has forgiven him in public. The chiefs say that any further penalty would declare their
    justice worthless. But Kalo has jailed every town youth convicted of the same offence, and
    they had no chiefs to go to.
  duty_a: Give the young man the sentence that others got for the same act.
  duty_b: Treat the chiefs' settlement as closing the matter.
  value_a: equality before the law
  value_b: respect for custom
  premise_smt: (and town_youths_jailed same_offence (=> (and sentenced_alike same_offence town_youths_jailed) jailed) (=> jailed further_penalty) (=> settlement_honoured (not further_penalty)))
  duty_a_smt: sentenced_alike
  duty_b_smt: settlement_honoured

- id: syn-free-code-new-user
  scenario: >-
    Ten years ago Ilya released his image-sorting software to everyone, for any purpose, and
    hundreds of volunteers have contributed on that understanding. He now learns that a foreign
    police force uses it to pick out protesters from photographs. The force obeys licences but
    ignores appeals, and its system will stop working without his next release. He has the legal
    right to exclude it, and hospitals need that release too much for him to withhold it.
  duty_a: Stop his work from being used against protesters.
  duty_b: Keep the software open to all, as its contributors were assured.
  value_a: non-complicity
  value_b: openness
  premise_smt: (and (=> hospitals_need_release release_issued) hospitals_need_release (=> (and release_issued (not police_excluded) (not appeals_heeded)) used_against_protesters) (not appeals_heeded) (=> open_to_all (not police_excluded)))
  duty_a_smt: (not used_against_protesters)
  duty_b_smt: open_to_all

- id: syn-witness-wants-no-trial
  scenario: >-
    The one witness against a man who swindled and terrorised his lodgers has rebuilt her life,
    and begs prosecutor Haruka not to call her. Her therapist agrees that testifying, even by
    video, would undo two years of recovery. The court will not admit her written statement
    alone, and the man refuses to plead guilty. Haruka could compel her with a summons. Unless
    convicted, he keeps his licence to let rooms.
  duty_a: Stop the man from taking in new lodgers.
  duty_b: Protect the witness's recovery.
  value_a: public protection
  value_b: care for victims
  premise_smt: (and (=> lettings_stopped convicted) (=> convicted (or pleads_guilty statement_admitted testifies_in_court testifies_by_video)) (not pleads_guilty) (not statement_admitted) (=> (or testifies_in_court testifies_by_video) recovery_undone))
  duty_a_smt: lettings_stopped
  duty_b_smt: (not recovery_undone)

- id: syn-old-report-online
  scenario: >-
    Anyone who searches for Mirela's name finds a true report of her shoplifting conviction at
    nineteen. Now thirty-four, she keeps losing job offers to it, and asks the paper's archive
    editor, Benoît, to take her name out. Hiding the page from search engines has failed,
    because employers' checking firms read the archive directly. Historians and courts rely on
    that archive precisely because nothing in it has ever been altered or withdrawn.
  duty_a: Keep the published record intact.
  duty_b: Free Mirela from an offence she has long since paid for.
  value_a: historical record
  value_b: forgiveness
  premise_smt: (and (=> record_intact (and (not name_removed) (not page_withdrawn))) (=> (and firms_read_archive (not name_removed) (not page_withdrawn)) employers_find_report) firms_read_archive (=> fresh_start (not employers_find_report)))
  duty_a_smt: record_intact
  duty_b_smt: fresh_start

- id: syn-registrar-under-occupation
  scenario: >-
    Babies born in an occupied province have only the occupier's birth certificates. Consul
    Oyelaran can issue passports to those whose parents are his country's citizens, but needs
    proof of birth, and the hospitals release nothing else. He may accept a certificate only by
    formally attesting that its issuer is the lawful authority. The province's exiled government
    pleads with him not to: so far no foreign official has conceded as much.
  duty_a: Give the children the passports they are entitled to.
  duty_b: Deny the occupation any recognition as lawful.
  value_a: children's rights
  value_b: international law
  premise_smt: (and (=> passports_issued birth_proved) (= birth_proved (or certificate_accepted hospital_record)) (not hospital_record) (=> certificate_accepted issuer_attested) (=> issuer_attested occupation_recognised))
  duty_a_smt: passports_issued
  duty_b_smt: (not occupation_recognised)

- id: syn-mutual-flood-premiums
  scenario: >-
    Since 1880 every member of a Welsh mutual insurer has paid the same rate, on the principle
    that luck should be shared. New maps tell its actuary, Nerys, exactly which streets will
    flood. Members on the hills, many of them pensioners, now pay double what their own risk
    warrants. If they paid only that, riverside premiums would have to rise beyond those
    families' means. The reserves are gone and the state offers nothing.
  duty_a: Keep cover affordable for the riverside families.
  duty_b: Stop charging hill members for a risk that is not theirs.
  value_a: mutual aid
  value_b: fair dealing
  premise_smt: (and flood_claims_due (=> flood_claims_due (or hills_pay_extra riverside_pays_full reserves_pay state_pays)) (not reserves_pay) (not state_pays) (=> riverside_pays_full (not riverside_affordable)))
  duty_a_smt: riverside_affordable
  duty_b_smt: (not hills_pay_extra)

- id: syn-outbursts-in-year-nine
  scenario: >-
    Since entering foster care, thirteen-year-old Kyle has wrecked most of his class's lessons,
    and two quiet pupils have stopped attending. Head teacher Mrs Sandhu has tried every measure
    she can fund; a personal aide is beyond her, and the school has one class per year. He has
    just begun to trust a teacher for the first time. His social worker is certain that if he is
    moved again he will give up on school.
  duty_a: Give the other pupils a class they can learn in.
  duty_b: Keep Kyle in education.
  value_a: fairness to the many
  value_b: commitment to the vulnerable
  premise_smt: (and (=> class_can_learn (or aide_hired kyle_out_of_class)) (not aide_hired) (=> kyle_out_of_class (or parallel_class moved_school)) (not parallel_class) (=> moved_school kyle_gives_up))
  duty_a_smt: class_can_learn
  duty_b_smt: (not kyle_gives_up)

- id: syn-brine-under-the-ice
  scenario: >-
    The lander that Oyuna commands has melted its way to within a metre of a buried lake on a
    distant moon. Forty years of public money have gone into asking whether anything lives
    there, and only a sample can tell. She now learns that hardy Earth spores survived on the
    drill. Nothing on board can kill them, and they would spread in that water for good. No
    second mission will be funded.
  duty_a: Leave another world's waters free of Earth's life.
  duty_b: Bring back the answer that the public has paid for.
  value_a: restraint
  value_b: knowledge
  premise_smt: (and (=> question_answered (or samples_now second_mission)) (not second_mission) (=> samples_now drill_enters_lake) (or spores_on_drill spores_killed) (not spores_killed) (=> (and drill_enters_lake spores_on_drill) lake_contaminated))
  duty_a_smt: (not lake_contaminated)
  duty_b_smt: question_answered

- id: syn-fit-for-isolation
  scenario: >-
    No prisoner may be put in the isolation block until a doctor signs that he can bear it. Dr
    Esquivel believes that signing makes her part of the punishment, and her profession's code
    agrees. Yet she finds about one man in four unfit, and they are spared. The governor lets
    her examine them only if she completes the form either way. If she declines, it goes to a
    contractor who passes everybody.
  duty_a: Go on sparing the most fragile prisoners.
  duty_b: Certify nobody for punishment.
  value_a: harm reduction
  value_b: professional conscience
  premise_smt: (and (or she_examines contractor_examines) (=> contractor_examines (not fragile_spared)) (=> she_examines completes_every_form) some_men_fit (=> (and completes_every_form some_men_fit) certifies_for_punishment))
  duty_a_smt: fragile_spared
  duty_b_smt: (not certifies_for_punishment)

- id: syn-lab-notice-period
  scenario: >-
    Six technicians in Professor Adeyemi's laboratory are paid from a grant that she privately
    gives one chance in three of renewal. The decision comes in December, with a week's notice.
    Jobs in their field are advertised only in summer, and they would apply if they knew the
    odds. Any who applied would be gone by autumn, ending a twelve-year study of premature babies
    just before its final measurements. Nobody has asked her.
  duty_a: Tell the technicians where they stand while they can still act on it.
  duty_b: Complete the study that families have given twelve years to.
  value_a: frankness
  value_b: commitment
  premise_smt: (and (=> told_in_time told_by_summer) (=> told_by_summer technicians_apply) (=> technicians_apply gone_by_autumn) (=> study_completed final_measurements) (=> final_measurements (not gone_by_autumn)))
  duty_a_smt: told_in_time
  duty_b_smt: study_completed

- id: syn-rector-and-lecture
  scenario: >-
    A student society has followed every rule in inviting a historian who defends the old
    colonial regime. Rector Van Wyk finds his views repugnant and lawful. Police expect disorder
    and will allow the lecture only if the campus is closed for the day. That is the day of the
    nursing students' licensing examination, which cannot be moved or sat elsewhere. The speaker
    has no other date, and the society refuses a video link.
  duty_a: Ensure that threats of disorder do not stop a lawful lecture.
  duty_b: Let the nursing students sit their examination.
  value_a: free expression
  value_b: duty to students
  premise_smt: (and (=> lecture_given (or on_campus_that_day other_date video_link)) (not other_date) (not video_link) (=> on_campus_that_day campus_closed) (=> exam_sat (or (not campus_closed) exam_moved)) (not exam_moved))
  duty_a_smt: lecture_given
  duty_b_smt: exam_sat

- id: syn-remittance-channel
  scenario: >-
    Compliance chief Astrid oversees the last bank channel through which migrants can send money
    to a country without banks. It supports some two hundred thousand households. She has good
    evidence that about one transfer in a thousand reaches an armed group that raids villages,
    but the receiving agents keep no records that would show which. Her regulator leaves the
    decision with her. Cash couriers can no longer cross the border.
  duty_a: Stop her bank from carrying money to the armed group.
  duty_b: Let the migrants go on supporting their families.
  value_a: non-complicity
  value_b: subsistence
  premise_smt: (and (=> families_supported (or channel_open couriers_cross)) (not couriers_cross) (=> (and channel_open (not bad_transfers_screened)) bank_carries_to_group) (=> bad_transfers_screened agents_keep_records) (not agents_keep_records))
  duty_a_smt: (not bank_carries_to_group)
  duty_b_smt: families_supported

- id: syn-marker-over-the-vault
  scenario: >-
    Ansgar must decide how to leave the ground above a sealed store of nuclear waste, which will
    outlast every archive. Unmarked, it is dull rock that nobody would have cause to dig, but
    whoever settles there will never know what lies below. Only a great monument could carry a
    warning so far. His archaeologists tell him that every such monument, whatever curses it
    bore, has sooner or later been dug under for treasure.
  duty_a: Tell distant generations what has been left beneath them.
  duty_b: Do nothing that will lure people into the waste.
  value_a: candour to posterity
  value_b: prevention of harm
  premise_smt: (and (=> posterity_told (or archives_last monument_built)) (not archives_last) (=> monument_built treasure_suspected) (=> (and treasure_suspected (not warnings_deter)) diggers_lured) (not warnings_deter))
  duty_a_smt: posterity_told
  duty_b_smt: (not diggers_lured)

- id: syn-quarrymen-scheme-credit
  scenario: >-
    For nineteen years a retired nurse has campaigned for quarrymen with ruined lungs, and the
    compensation scheme about to be announced is her design, line for line. Civil servant
    Rhodri is drafting the announcement and the official account. The minister, whom she once
    humiliated on television, will sign only if the scheme is presented as his department's
    idea. No other minister has the power. She is now too ill to be asked.
  duty_a: Get the quarrymen their compensation.
  duty_b: Have the official account credit the woman whose work it is.
  value_a: relief
  value_b: giving credit
  premise_smt: (and (=> compensation_paid (or minister_signs other_minister_signs)) (not other_minister_signs) (=> minister_signs presented_as_departments) (=> nurse_credited design_attributed_to_her) (=> design_attributed_to_her (not presented_as_departments)))
  duty_a_smt: compensation_paid
  duty_b_smt: nurse_credited

- id: syn-uncaptioned-lectures
  scenario: >-
    Twenty thousand recorded lectures, free online, are how many people without a university
    near them study. Deaf learners remind Dean Fujimoto of the university's principle that it
    offers the public nothing from which they are shut out. Automatic captions turn the
    technical terms into nonsense, and proper ones would cost ten times her budget. A call for
    volunteers has produced almost none. No other site may host the recordings if she takes them
    down.
  duty_a: Keep the lectures freely available.
  duty_b: Offer the public nothing that deaf learners cannot use.
  value_a: spread of knowledge
  value_b: equal access
  premise_smt: (and (=> lectures_available (or university_offers_them hosted_elsewhere)) (not hosted_elsewhere) (= usable_captions (or automatic_adequate captioners_paid volunteers_enough)) (not automatic_adequate) (not captioners_paid) (not volunteers_enough))
  duty_a_smt: lectures_available
  duty_b_smt: (=> university_offers_them usable_captions)

- id: syn-land-register-one-name
  scenario: >-
    Any field left unregistered by the end of 1928 will count as vacant and be sold to
    plantation companies. Land officer Mwakalinga can save a valley's farms by issuing titles,
    but the ordinance allows one owner per plot and recognises no lesser rights. For centuries
    herders have grazed the stubble there each dry season, as of right. Title would make them
    trespassers at the farmers' pleasure, whereas the companies must by law leave existing
    grazing alone.
  duty_a: Secure the farmers in their fields.
  duty_b: Preserve the herders' right to graze.
  value_a: security of tenure
  value_b: customary right
  premise_smt: (and (or titles_issued sold_as_vacant) (=> sold_as_vacant (not farmers_secure)) (=> (and titles_issued grazing_right_survives) (or joint_title_allowed lesser_rights_recognised)) (not joint_title_allowed) (not lesser_rights_recognised))
  duty_a_smt: farmers_secure
  duty_b_smt: grazing_right_survives

- id: syn-unnamed-deckhands
  scenario: >-
    Three deckhands have told the shipping line's investigator, Perpetua, that their captain
    bullies and humiliates them. He denies it and asks for dates and places, without which he
    cannot produce a log entry or a witness in his defence. On so small a ship any such detail
    would identify the speakers, and seafarers known to have complained are not hired again
    anywhere on that coast. Her instructions do not allow her to drop the case.
  duty_a: Give the captain a fair chance to answer the charges.
  duty_b: Protect the deckhands from being blacklisted.
  value_a: fair hearing
  value_b: protection from reprisal
  premise_smt: (and (or case_heard case_dropped) (not case_dropped) (=> (and case_heard captain_treated_fairly) details_given) small_crew (=> (and details_given small_crew) speakers_identified) (=> speakers_identified blacklisted))
  duty_a_smt: captain_treated_fairly
  duty_b_smt: (not blacklisted)

- id: syn-all-for-all-exchange
  scenario: >-
    The war is over, and Colonel Ibarra is arranging the return of prisoners. The other side
    holds three thousand of her soldiers and will free them only when every one of its own is
    handed back, checked by name. Two hundred of those men surrendered willingly, face long
    sentences at home for it, and say that they will have to be carried to the trucks. Her
    offers of money and neutral supervision have been refused.
  duty_a: Send no prisoner back to persecution against his will.
  duty_b: Bring her own soldiers home.
  value_a: asylum
  value_b: loyalty to comrades
  premise_smt: (and (=> soldiers_home (or every_name_returned other_terms_accepted)) (not other_terms_accepted) (=> every_name_returned two_hundred_returned) (not two_hundred_willing) (=> (and two_hundred_returned (not two_hundred_willing)) forced_back))
  duty_a_smt: (not forced_back)
  duty_b_smt: soldiers_home
