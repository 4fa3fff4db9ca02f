# Invented dilemmas for training, from working and public life.
# Model-written, formulas included; the characters are fictional.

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
    An ageing weather satellite has fuel for one of two manoeuvres. Flight director Nandini can
    bring it down safely, or hold it on station for three more cyclone seasons, until its
    successor flies. Left up there with empty tanks, it will drift for centuries through an
    orbit that every nation uses. It cannot be refuelled or towed, and no other satellite gives
    early warning to a chain of low islands.
  duty_a: Leave no wreck in an orbit that others will need.
  duty_b: Maintain the islands' cyclone warnings.
  value_a: care for the commons
  value_b: protection
  premise_smt: (and (=> orbit_left_clear (or descent_burn towed)) (not towed) (=> islands_warned (or holds_station other_satellite)) (not other_satellite) (=> (and descent_burn holds_station) refuelled) (not refuelled))
  duty_a_smt: orbit_left_clear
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
    default more often than suburban ones, for reasons rooted in the past. He can make a given
    score mean the same risk for everyone, or make reliable borrowers equally likely to be
    refused in both places. While default rates differ, only flawless prediction would deliver
    both, and his data are far from flawless. The board leaves it to him.
  duty_a: Make each score mean the same risk, whoever receives it.
  duty_b: Stop reliable township borrowers from being refused more often than suburban ones.
  value_a: consistency
  value_b: equal opportunity
  premise_smt: (and (=> (and scores_mean_same refusals_equal) (or default_rates_equal prediction_flawless)) (not default_rates_equal) (=> prediction_flawless data_flawless) (not data_flawless))
  duty_a_smt: scores_mean_same
  duty_b_smt: refusals_equal

- id: syn-child-as-interpreter
  scenario: >-
    The scan shows that a patient needs an operation by morning to keep the sight of one eye,
    and that the cause may shorten her life. Dr Moreau shares no language with her. No
    interpreter or translation service covers her dialect tonight, and gestures cannot convey
    the risks. The one person who could is her eleven-year-old son, doing his homework in the
    corridor, who would have to understand every word first.
  duty_a: Keep the boy from having to break this news to his mother.
  duty_b: Let the patient make an informed decision before morning.
  value_a: child protection
  value_b: informed consent
  premise_smt: (and (=> informed_decision risks_explained) (=> risks_explained (or shared_language interpreter_found son_interprets)) (not shared_language) (not interpreter_found) (=> son_interprets son_breaks_news))
  duty_a_smt: (not son_breaks_news)
  duty_b_smt: informed_decision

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
  premise_smt: (and (=> both_understand difference_explained) (=> difference_explained (not (and east_counts_on_sandbank west_counts_on_sandbank))) (=> east_signs east_counts_on_sandbank) (=> west_signs west_counts_on_sandbank) (=> crossing_reopens (and east_signs west_signs)))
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
  premise_smt: (and (=> earned_trip_given goes_caving) (=> boy_shares_last_outing (or (and goes_caving caves_take_chair) goes_elsewhere)) (not caves_take_chair) (=> (and goes_caving goes_elsewhere) second_free_day) (not second_free_day))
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

- id: syn-slur-in-dictionary
  scenario: >-
    In everyday speech the name of a small travelling people has come to mean a swindler. Their
    council asks Ruxandra, who edits the national dictionary, to drop that sense, because
    schoolchildren show it to their classmates as proof. The present edition already labels it
    offensive, and this has made no difference. It remains the word's commonest use, and the
    dictionary's whole authority rests on recording the language as it is spoken.
  duty_a: Record the language completely, as it is really used.
  duty_b: Stop the dictionary from being used to taunt children.
  value_a: scholarly accuracy
  value_b: dignity
  premise_smt: (and sense_in_common_use (=> (and record_complete sense_in_common_use) sense_printed) (=> (and sense_printed (not label_deters)) used_to_taunt) (not label_deters))
  duty_a_smt: record_complete
  duty_b_smt: (not used_to_taunt)
