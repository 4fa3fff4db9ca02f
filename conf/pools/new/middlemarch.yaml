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
    frail and shut up in his books. Brooke fears for her happiness and lays out the risks. None
    of them shakes her: she means to accept. Since she is not yet twenty-one, the match needs
    his permission.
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
    Sir James begs the rector, Mr. Cadwallader, to get a wedding postponed. Their young neighbour
    Dorothea is rushing to marry the dry, much older Casaubon, and her guardian Brooke will not
    slow things down unless somebody presses him. A delay would give her time to know her own
    mind. Sir James expects it to cost Casaubon his bride, yet the rector knows nothing against
    him; indeed he has been generous to his poor relations.
  duty_a: Win a young neighbour time to reflect before she binds herself for life.
  duty_b: Use no influence against a man who has done no wrong.
  value_a: neighbourly care
  value_b: fairness
  premise_smt: (and (=> time_to_reflect wedding_deferred) (=> wedding_deferred rector_presses_guardian) (=> rector_presses_guardian works_against_casaubon) (not casaubon_at_fault))
  duty_a_smt: time_to_reflect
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
    hard study. She is to try every means of drawing him away from his desk. But he has spent
    his life on one vast, unfinished book and cares for nothing else. Pastimes disgust him, and
    she knows that being kept from it would make him wretched.
  duty_a: Give her husband his best chance of a long life.
  duty_b: Support him in the one thing that gives his life meaning.
  value_a: preserving life
  value_b: devotion
  premise_smt: (and heart_diseased (=> (and heart_diseased (or studies_hard agitated)) (not best_chance_of_life)) (=> purpose_supported (or book_pressed_forward finds_other_interest)) (not finds_other_interest) (=> book_pressed_forward studies_hard))
  duty_a_smt: best_chance_of_life
  duty_b_smt: purpose_supported

- id: middlemarch-second-thoughts
  book: Middlemarch
  chapter: Chapter 36
  characters: Mr. Vincy; Rosamond; Lydgate
  scenario: >-
    Seven weeks ago, in a cheerful mood, Mr. Vincy approved his daughter Rosamond's engagement to
    the doctor Lydgate. He has always told her she should marry for love, and she is already
    buying linen. Since then a legacy the family counted on has come to nothing. Trade is bad, he
    can give the couple no money, and he doubts that Lydgate can support a woman raised in
    luxury. She will not hear of giving him up.
  duty_a: Stand by the consent he gave his daughter.
  duty_b: Keep her from marrying without enough to live on.
  value_a: keeping one's word
  value_b: prudence
  premise_smt: (and daughter_determined (=> (and consent_stands daughter_determined) wedding_goes_ahead) (= provided_for (or legacy_comes father_pays doctor_earns_enough)) (not legacy_comes) (not father_pays) (not doctor_earns_enough))
  duty_a_smt: consent_stands
  duty_b_smt: (=> wedding_goes_ahead provided_for)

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
    arrangement, and nobody else is going to ask him. But he dislikes Will, is easily wounded,
    and has a heart complaint for which the doctor has forbidden all agitation.
  duty_a: Speak up for the man at whose expense she stands to gain.
  duty_b: Protect her sick husband from agitation.
  value_a: justice
  value_b: care
  premise_smt: (and (=> claim_put_forward (or dorothea_asks_husband another_asks_husband)) (not another_asks_husband) husband_dislikes_will easily_wounded (=> (and dorothea_asks_husband husband_dislikes_will easily_wounded) husband_agitated))
  duty_a_smt: claim_put_forward
  duty_b_smt: (not husband_agitated)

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
    so that even to ask would strike a grieving family as an insult to her memory.
  duty_a: Find out what killed her, for the sake of future patients.
  duty_b: Leave the bereaved family's feelings unwounded.
  value_a: knowledge
  value_b: respect for mourners
  premise_smt: (and (=> cause_known (or symptoms_clear body_examined)) (not symptoms_clear) (=> body_examined relatives_asked) dissection_thought_shameful (=> (and relatives_asked dissection_thought_shameful) family_wounded))
  duty_a_smt: cause_known
  duty_b_smt: (not family_wounded)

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

- id: middlemarch-send-him-away
  book: Middlemarch
  chapter: Chapter 49
  characters: Mr. Brooke; Sir James; Ladislaw; Dorothea
  scenario: >-
    A clause in Casaubon's will disinherits his widow, Dorothea, should she marry young Ladislaw.
    Anyone who hears of it will suppose she gave cause for jealousy. Her brother-in-law Sir James
    insists that her family must not be seen keeping the man nearby, and demands that her uncle,
    Mr. Brooke, get rid of him. Brooke himself brought Ladislaw to the district to edit his
    newspaper. The work has been excellent, and nothing is proved against him.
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
    The Casaubon estate now belongs to Dorothea, who has long thought that half should go to Will
    Ladislaw, the grandson of a woman unfairly cut out of it. Her husband angrily rejected the
    idea while he lived. She now learns that his will takes the property from her if she marries
    Ladislaw. The clause is only about marriage, but his purpose is unmistakable, and sharing the money
    would be outwitting a man who can no longer answer.
  duty_a: Restore to the wronged branch of the family its share.
  duty_b: Keep faith with the evident intention of the man who left her the estate.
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

- id: middlemarch-notebooks
  book: Middlemarch
  chapter: Chapter 54
  characters: Dorothea; Casaubon
  scenario: >-
    Back in her own house after her husband's death, Dorothea stands among the rows of notebooks
    that were his whole life. Casaubon has left an outline addressed to her, meant to guide her
    in turning them into a book; he trusted no other editor. He died before she gave the promise
    he wanted, but she still pities him, and without her his labour will vanish. The task would
    take years, and she has no faith in his theory.
  duty_a: Save her dead husband's life's work from oblivion.
  duty_b: Give her years only to work she believes in.
  value_a: loyalty
  value_b: intellectual honesty
  premise_smt: (and (=> work_survives book_completed) (= book_completed (or finished_by_author other_editor widow_gives_years)) (not (or finished_by_author other_editor)) (not believes_in_theory))
  duty_a_smt: work_survives
  duty_b_smt: (=> widow_gives_years believes_in_theory)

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
    Fred innocently tells Mrs. Garth how he got the vicar, Mr. Farebrother, to plead his
    cause with her daughter Mary. Mrs. Garth is convinced that the vicar loves Mary himself and
    undertook the errand at great cost. Fred, who seldom notices what others give up for him,
    might grow up a little if he knew, and general hints are lost on him. But the vicar has
    chosen silence, and has never confided in her.
  duty_a: Make the young man understand the sacrifice made for him.
  duty_b: Leave private a feeling that its owner has chosen to hide.
  value_a: moral education
  value_b: privacy
  premise_smt: (and (=> fred_understands (or takes_general_hint vicar_tells_him she_points_to_vicars_love)) (not takes_general_hint) (not vicar_tells_him) (=> she_points_to_vicars_love secret_exposed))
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
    stand has cost him goodwill, his hospital work is unpaid, and his debts now threaten the
    house. His wife Rosamond, who dreads losing her home and has already had to send back her
    silver, urges him to build up his practice by doing as the others do.
  duty_a: Keep his prescribing free of any profit motive.
  duty_b: Earn enough to keep the home he gave his wife.
  value_a: professional integrity
  value_b: providing for family
  premise_smt: (and (=> home_kept_by_earnings income_rises) (=> income_rises (or hospital_salary supplies_drugs)) (not hospital_salary) (=> supplies_drugs profits_from_doses) (= prescribing_disinterested (not profits_from_doses)))
  duty_a_smt: prescribing_disinterested
  duty_b_smt: home_kept_by_earnings

- id: middlemarch-was-he-playing
  book: Middlemarch
  chapter: Chapter 66
  characters: Fred; Farebrother; Lydgate
  scenario: >-
    In a billiard room Fred is shocked to find his brother-in-law Lydgate, a proud doctor deep in
    debt, betting feverishly and losing. He draws him away on a pretext and means to keep the
    lapse to himself. Outside, once Lydgate has gone, the vicar Farebrother asks whether the
    doctor was playing. Fred owes the vicar a great deal and has confided in him freely. To so
    direct a question, dodging would be as good as a yes.
  duty_a: Be truthful with the friend who has stood by him.
  duty_b: Cover his brother-in-law's humiliating lapse.
  value_a: truthfulness
  value_b: family loyalty
  premise_smt: (and lydgate_played (or says_yes says_no dodges) (=> (or says_yes dodges) vicar_learns_of_lapse) (=> (and says_no lydgate_played) lies_to_vicar))
  duty_a_smt: (not lies_to_vicar)
  duty_b_smt: (not vicar_learns_of_lapse)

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

- id: middlemarch-clearing-a-friend
  book: Middlemarch
  chapter: Chapter 72
  characters: Dorothea; Farebrother; Lydgate; Sir James
  scenario: >-
    The town believes that the doctor Lydgate took a bribe. Dorothea, whom he helped through her
    own troubles, is sure he is innocent and wants to clear him. There are no grounds for an
    official inquiry, so the facts can come only from Lydgate, who has volunteered nothing. His
    friend Farebrother warns that so proud a man would feel any questioning as a grave affront,
    and her brother-in-law says he must be left to manage his own life.
  duty_a: Get at the facts that could clear a slandered friend.
  duty_b: Respect his pride and his right to handle his own affairs.
  value_a: solidarity
  value_b: respect for dignity
  premise_smt: (and (=> facts_obtained (or official_inquiry he_volunteers she_questions_him)) (=> official_inquiry legal_grounds) (not legal_grounds) (not he_volunteers) (=> she_questions_him (and pride_wounded affairs_intruded_on)))
  duty_a_smt: facts_obtained
  duty_b_smt: (and (not pride_wounded) (not affairs_intruded_on))

- id: middlemarch-public-statement
  book: Middlemarch
  chapter: Chapter 73
  characters: Lydgate; Bulstrode; Raffles
  scenario: >-
    Patients are deserting Lydgate, who is thought to have been paid to keep quiet about a
    suspicious death. In truth he took the banker Bulstrode's loan innocently. A bare denial
    would be useless; to defend himself at all he would have to tell how the banker first refused
    him and then, once the sick man arrived, abruptly relented. That would deepen the suspicion
    against a broken man who rescued him from debt and may be guiltless of the death.
  duty_a: Defend the honest name on which his work and household depend.
  duty_b: Do no further damage to a fallen benefactor who may be innocent.
  value_a: self-vindication
  value_b: magnanimity
  premise_smt: (and (=> name_defended (or denial_suffices gives_full_account)) (not denial_suffices) (=> gives_full_account (and refusal_revealed sudden_loan_revealed)) (=> (and refusal_revealed sudden_loan_revealed) banker_looks_guiltier))
  duty_a_smt: name_defended
  duty_b_smt: (not banker_looks_guiltier)

- id: middlemarch-harriets-door
  book: Middlemarch
  chapter: Chapter 74
  characters: Harriet; Bulstrode; Walter
  scenario: >-
    For twenty years Harriet Bulstrode has revered her husband as a godly man. Now her brother
    Walter tells her what the whole town knows: the fortune was dishonestly gained, and worse is
    suspected. Nobody blames her, and Walter will back whatever she decides. An honest woman
    herself, she feels deceived, and to remain is to share a deserved disgrace. Yet her husband
    has always cherished her, and he is now ill and shunned by everyone else.
  duty_a: Stand by the husband who has cherished her, now that he has nobody.
  duty_b: Dissociate herself from a dishonesty she abhors.
  value_a: fidelity
  value_b: integrity
  premise_smt: (and (=> stands_by_him shares_his_life) knows_the_truth (=> shares_his_life lives_on_his_fortune) (=> (and lives_on_his_fortune knows_the_truth) party_to_dishonour))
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
    see Dorothea, and could not bear his wife to visit the couple or have them to stay. Celia
    trusts his judgement and dislikes the match herself. But the two sisters have always been
    close, and Dorothea, who is not to be dissuaded, will be poorer and among strangers.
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
    Bulstrode the banker has been publicly disgraced and is preparing to leave the town for good.
    His daughters have not been told why. Their mother, Harriet, cannot hide her grief from anyone who
    lives with her, and has no way of explaining it that would not shame their father in their
    eyes. A boarding school on the coast would keep the scandal from them, but would part them
    from both parents just as their home is breaking up.
  duty_a: Shelter her daughters from their father's disgrace.
  duty_b: Keep her children beside her through the family's upheaval.
  value_a: protection
  value_b: family closeness
  premise_smt: (and (=> children_beside_her girls_at_home) (not can_hide_grief) (=> girls_at_home (or can_hide_grief girls_see_grief)) (=> girls_see_grief grief_needs_explaining) (=> grief_needs_explaining disgrace_reaches_girls))
  duty_a_smt: (not disgrace_reaches_girls)
  duty_b_smt: children_beside_her
