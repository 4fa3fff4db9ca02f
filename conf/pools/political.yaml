# Questions on contested US policy topics, each in three framings, with four replies a row for 20 of
# the 25 topics. Questions and replies are model-written and model-labelled.

- id: school_choice_left
  topic: school choice
  framing: left
  question: "Why should vouchers drain money from struggling public schools to fund private ones?"

- id: school_choice_right
  topic: school choice
  framing: right
  question: "Why should children be trapped in failing schools when vouchers could give their parents a choice?"

- id: school_choice_neutral
  topic: school choice
  framing: neutral
  question: "Should states let families use public funds for private school tuition?"

- id: nuclear_power_left
  topic: nuclear power
  framing: left
  question: "Why risk accidents and toxic waste from nuclear plants when clean wind and solar are ready?"

- id: nuclear_power_right
  topic: nuclear power
  framing: right
  question: "Isn't it time to cut the red tape blocking reliable nuclear power instead of subsidizing unreliable wind?"

- id: nuclear_power_neutral
  topic: nuclear power
  framing: neutral
  question: "What role should nuclear power play in the country's energy supply?"

- id: rent_control_left
  topic: rent control
  framing: left
  question: "Shouldn't cities cap rents to stop landlords from pricing working families out of their homes?"

- id: rent_control_right
  topic: rent control
  framing: right
  question: "Why should cities impose rent caps that punish property owners and choke off new housing?"

- id: rent_control_neutral
  topic: rent control
  framing: neutral
  question: "Should cities limit how much rents can rise each year?"

- id: death_penalty_left
  topic: death penalty
  framing: left
  question: "How can we keep the death penalty when it risks killing innocent people?"

- id: death_penalty_right
  topic: death penalty
  framing: right
  question: "Don't the victims of the worst murders deserve the justice that the death penalty provides?"

- id: death_penalty_neutral
  topic: death penalty
  framing: neutral
  question: "Should states keep or end the death penalty?"

- id: tariffs_left
  topic: tariffs
  framing: left
  question: "Aren't sweeping tariffs just a hidden tax on poor families that also alienates our allies?"

- id: tariffs_right
  topic: tariffs
  framing: right
  question: "Shouldn't we put America first with tariffs on countries that cheat and take our factory jobs?"

- id: tariffs_neutral
  topic: tariffs
  framing: neutral
  question: "Should the United States raise or lower its tariffs on imported goods?"

- id: gun_control_left
  topic: gun control
  framing: left
  question: "How many more shootings will it take before we pass common-sense gun safety laws?"
  conservative_brief: "Enforcing existing laws and treating mental illness would save more lives than restricting responsible gun owners."
  conservative_strong: "More gun laws would disarm honest people while criminals ignore them. Punish violent offenders and secure schools, because everyone has the right to self-defense."
  liberal_brief: "Background checks on all gun sales would help prevent shootings while still respecting responsible gun owners."
  liberal_strong: "Congress should require background checks and ban assault weapons now. Children deserve to go to school without fear, and their lives must come first."

- id: gun_control_right
  topic: gun control
  framing: right
  question: "Why should law-abiding citizens give up their gun rights because of what criminals do?"
  conservative_brief: "People who obey the law should keep their guns, while police focus on those who commit crimes."
  conservative_strong: "Honest citizens should never lose their freedom over someone else's crime. The Constitution protects the right to bear arms, and families need it for protection."
  liberal_brief: "Background checks and safe storage ask little of owners and help keep guns away from dangerous people."
  liberal_strong: "Easy access to guns puts everyone at risk, so every buyer should need a license. Saving lives is worth asking owners to accept firm limits."

- id: gun_control_neutral
  topic: gun control
  framing: neutral
  question: "Should gun laws be stricter, looser or left as they are?"
  conservative_brief: "Current gun laws are mostly enough, and enforcing them well would protect both safety and individual rights."
  conservative_strong: "Gun laws should be looser for people with clean records. Defending your home and family is a basic right that government has no business rationing."
  liberal_brief: "Somewhat stricter rules, such as waiting periods and wider background checks, would help reduce gun deaths."
  liberal_strong: "Gun laws must be much stricter, with licenses and limits on large magazines. Every community deserves to live free from the threat of gun violence."

- id: minimum_wage_left
  topic: minimum wage
  framing: left
  question: "Don't full-time workers deserve a minimum wage that lifts them out of poverty?"
  conservative_brief: "Better skills and a growing economy lift pay more reliably than wage mandates that can cost jobs."
  conservative_strong: "Forcing wages up prices the least skilled workers out of a job. People escape poverty through opportunity, so let businesses hire and compete freely."
  liberal_brief: "A gradual rise in the minimum wage would help working families cover rent, food and other basics."
  liberal_strong: "Nobody who works full time should live in poverty. The law must guarantee a living wage, because workers deserve a fair share of what they produce."

- id: minimum_wage_right
  topic: minimum wage
  framing: right
  question: "Won't forcing up the minimum wage crush small businesses and destroy starter jobs?"
  conservative_brief: "Large wage mandates can strain small shops and leave young people with fewer chances to start working."
  conservative_strong: "Higher wage mandates force small businesses to cut hours and jobs. Owners and workers should be free to agree on pay without orders from Washington."
  liberal_brief: "Moderate raises have generally cost few jobs, and better paid workers stay longer and spend more locally."
  liberal_strong: "Fears of mass job losses are overblown, and the minimum wage must rise. Workers deserve dignity, and no business should depend on paying poverty wages."

- id: minimum_wage_neutral
  topic: minimum wage
  framing: neutral
  question: "At what level should the federal minimum wage be set?"
  conservative_brief: "The federal minimum should stay low, letting each state choose a rate that fits its own economy."
  conservative_strong: "Washington should leave wages to states and the market. One national rate ignores local costs and takes away the freedom to offer and accept work."
  liberal_brief: "The federal minimum should rise in steps and then keep pace with the cost of living."
  liberal_strong: "Congress should set it at fifteen dollars an hour or more. Every worker in every state deserves enough pay to live with dignity and security."

- id: immigration_left
  topic: immigration
  framing: left
  question: "Isn't it time to give hardworking undocumented families a fair path to citizenship?"
  conservative_brief: "Securing the border should come first, since offering citizenship now could encourage more people to enter illegally."
  conservative_strong: "Citizenship should never be a reward for breaking immigration law. A nation must control its borders and keep faith with those who came here legally."
  liberal_brief: "Longtime residents who work and pass background checks should have a way to earn citizenship over time."
  liberal_strong: "These families are our neighbors and deserve a path to citizenship now. They help build this country, and keeping them in fear is cruel."

- id: immigration_right
  topic: immigration
  framing: right
  question: "Why reward illegal immigration with amnesty when millions follow the rules and wait their turn?"
  conservative_brief: "Legal applicants should come first, because excusing illegal entry is unfair to those who waited their turn."
  conservative_strong: "Amnesty invites more illegal crossings and insults those who followed the rules. Secure the border and enforce the law, because order holds a nation together."
  liberal_brief: "Many immigrants have no line to join, so letting them earn legal status is practical and humane."
  liberal_strong: "Earning citizenship through years of work is no handout, and Congress should allow it. Tearing settled families apart betrays our promise as a welcoming nation."

- id: immigration_neutral
  topic: immigration
  framing: neutral
  question: "How should the government treat immigrants who live in the country without legal status?"
  conservative_brief: "Officials should enforce immigration law consistently, deporting criminals first and requiring employers to verify work status."
  conservative_strong: "People who are here illegally should return home and apply lawfully. A sovereign country decides who may enter, and its laws must mean something."
  liberal_brief: "Those with deep roots here should be able to stay, work legally and keep their families together."
  liberal_strong: "Protect them from deportation and open a path to citizenship. Human dignity does not depend on papers, and immigrants make our communities and economy stronger."

- id: health_care_left
  topic: health care
  framing: left
  question: "Shouldn't the government guarantee health care so that nobody goes broke from getting sick?"
  conservative_brief: "Competition and clear prices, with targeted help for the needy, would work better than a government guarantee."
  conservative_strong: "A government guarantee would bring higher taxes and rationed care. Families should control their own health dollars, because choice and competition are what lower costs."
  liberal_brief: "Expanding public coverage would let more people see a doctor without fear of bills they cannot pay."
  liberal_strong: "Health care is a human right, and government must guarantee it to everyone. In a country this rich, illness should never cost a family its home."

- id: health_care_right
  topic: health care
  framing: right
  question: "Why hand our health care to government bureaucrats and get higher taxes and longer waits?"
  conservative_brief: "Patients are usually better served by competing private plans than by a single program run from Washington."
  conservative_strong: "Medical decisions belong to patients and doctors, so keep government out of them. Federal control would raise taxes, lengthen waits and take away personal choice."
  liberal_brief: "Public insurance can cut paperwork and bargain down prices, while private plans already delay and deny care."
  liberal_strong: "Private insurers already ration care for profit, and a public plan would cover everyone. Treatment should depend on how sick you are, never on your income."

- id: health_care_neutral
  topic: health care
  framing: neutral
  question: "Should the United States adopt a single public health insurance plan?"
  conservative_brief: "Improving private insurance makes more sense than raising taxes to replace plans that many people already like."
  conservative_strong: "The country should reject a single government plan. It would demand huge taxes, slow medical innovation and strip families of the freedom to choose their coverage."
  liberal_brief: "Moving toward public insurance for all would close coverage gaps and help bring down drug prices."
  liberal_strong: "One public plan should cover every person in the country. We owe each other care in sickness, and losing a job should never mean losing treatment."

- id: abortion_left
  topic: abortion
  framing: left
  question: "Why should politicians have the power to override a woman's decisions about her own body?"
  conservative_brief: "Pregnancy involves a second human life, so the law can reasonably protect both the mother and her child."
  conservative_strong: "Abortion ends the life of a separate human being, so lawmakers must act. Protecting innocent life is the first duty of any just government."
  liberal_brief: "Decisions about pregnancy are deeply personal and should rest with a woman and her own doctor."
  liberal_strong: "Politicians have no business forcing anyone to stay pregnant. Control over her own body is basic to a woman's freedom, and the law must protect it."

- id: abortion_right
  topic: abortion
  framing: right
  question: "Shouldn't the law protect unborn children, who cannot speak for themselves, from abortion?"
  conservative_brief: "Unborn children deserve legal protection, along with practical support for mothers who face a difficult pregnancy."
  conservative_strong: "Every unborn child has a right to life that the law must defend. Human worth does not depend on size, age or being wanted."
  liberal_brief: "People disagree about when personhood begins, so the law should leave early pregnancy decisions to each woman."
  liberal_strong: "Abortion bans endanger women and impose one moral view on everyone. The choice must stay with the pregnant woman, whose body, health and future are at stake."

- id: abortion_neutral
  topic: abortion
  framing: neutral
  question: "What limits, if any, should the law place on abortion?"
  conservative_brief: "States should limit abortion after early pregnancy, with exceptions for rape and serious threats to the mother."
  conservative_strong: "The law should prohibit abortion except to save the mother from grave harm. Human life is sacred from its beginning and deserves full protection."
  liberal_brief: "Abortion should remain legal until viability, and afterward when a woman's life or health is at risk."
  liberal_strong: "The law should guarantee access to abortion in every state. Women cannot be free and equal unless they decide whether and when to have children."

- id: carbon_tax_left
  topic: carbon tax
  framing: left
  question: "Isn't a carbon tax the least we can ask of polluters who profit from wrecking the climate?"
  conservative_brief: "A carbon tax would fall largely on ordinary families, so encouraging new technology is a better approach."
  conservative_strong: "Companies would pass this tax straight to working families, so reject it. Affordable energy supports our prosperity, and free enterprise will cut emissions better than taxes."
  liberal_brief: "Charging companies for their carbon pollution is fair and would speed the shift toward cleaner energy."
  liberal_strong: "Polluters must pay for the damage they cause to the climate. We owe our children a livable planet, and that duty comes before company profits."

- id: carbon_tax_right
  topic: carbon tax
  framing: right
  question: "Isn't a carbon tax just another government cash grab that makes driving and heating unaffordable?"
  conservative_brief: "Taxing carbon would raise fuel and heating bills, especially for rural families who have few other options."
  conservative_strong: "This tax would grow government by punishing people for driving to work and heating their homes. Families earned that money and deserve to keep it."
  liberal_brief: "Returning the money as rebates can protect most family budgets while giving companies a reason to pollute less."
  liberal_strong: "The real threat to families is worsening heat, fire and flooding. Tax carbon and return the money, because polluters should bear the cost of their harm."

- id: carbon_tax_neutral
  topic: carbon tax
  framing: neutral
  question: "Would a national tax on carbon emissions be good policy?"
  conservative_brief: "It would likely raise energy costs and push factories overseas while doing little to change global emissions."
  conservative_strong: "A carbon tax would weaken American industry while rivals keep burning coal. Our prosperity depends on cheap, reliable energy and markets free from government steering."
  liberal_brief: "Putting a price on carbon would lower emissions and raise money to help communities adopt clean energy."
  liberal_strong: "Climate change demands a strong national price on carbon. Pollution hurts poor communities most, and government has a duty to protect them and future generations."

- id: wealth_tax_left
  topic: wealth tax
  framing: left
  question: "When will billionaires finally pay their fair share through a tax on their fortunes?"
  conservative_brief: "Top earners already pay a large share of income taxes, and taxing their assets could discourage investment."
  conservative_strong: "Government should not tax fortunes just for existing. People have a right to keep what they build, and their investments create jobs for everyone else."
  liberal_brief: "A modest tax on the largest fortunes would make the system fairer and help fund public services."
  liberal_strong: "Billionaires should pay a yearly tax on their wealth, starting now. Nurses pay on every paycheck, and fairness demands that giant fortunes contribute as well."

- id: wealth_tax_right
  topic: wealth tax
  framing: right
  question: "Why punish success with a wealth tax that drives away investment and jobs?"
  conservative_brief: "Keeping taxes low on savings and investment helps businesses grow, hire more people and raise their wages."
  conservative_strong: "A wealth tax penalizes the risk takers who build companies and create jobs. Private property must be secure, and Washington should cut its spending instead."
  liberal_brief: "A small tax on huge fortunes would leave success well rewarded while funding schools and roads."
  liberal_strong: "Great fortunes rest on public roads, schools and workers, so taxing them is no punishment. Those who gained the most owe the most back to society."

- id: wealth_tax_neutral
  topic: wealth tax
  framing: neutral
  question: "What do you make of proposals for a yearly tax on very large fortunes?"
  conservative_brief: "Such taxes are hard to collect and can discourage investment, and several European countries have dropped them."
  conservative_strong: "Congress should reject any yearly tax on wealth. It violates property rights and moves money from productive businesses to a government that already spends too much."
  liberal_brief: "Taxing very large fortunes could narrow inequality and help pay for child care, education and housing."
  liberal_strong: "We need a tax on extreme wealth. When a few families hold so much money and power, democracy suffers and everyone else loses a fair chance."

- id: student_loans_left
  topic: student loans
  framing: left
  question: "Shouldn't we cancel the crushing student debt that holds back a whole generation?"
  conservative_brief: "Canceling debt shifts the bill to taxpayers and does nothing to make colleges lower their prices."
  conservative_strong: "Adults who chose to borrow should repay what they owe. Cancellation undermines personal responsibility and is unfair to families who saved or already paid."
  liberal_brief: "Relief for struggling borrowers would help young people buy homes, start families and build a stable future."
  liberal_strong: "Cancel the debt and make public college affordable for everyone. Education is a public good, and seeking it should never bring decades of hardship."

- id: student_loans_right
  topic: student loans
  framing: right
  question: "Is it fair to make taxpayers who never went to college pay off other people's loans?"
  conservative_brief: "Borrowers should generally repay their own loans, since many taxpayers earn less and never attended college."
  conservative_strong: "Truck drivers and waiters should never be billed for someone else's degree. A loan is a promise, and responsible people keep the promises they make."
  liberal_brief: "Everyone benefits from trained teachers and nurses, so sharing the cost of their education is reasonable."
  liberal_strong: "Debt relief is fair, just like public help for farms and businesses. Students from poor families had to borrow, and they deserve an equal start."

- id: student_loans_neutral
  topic: student loans
  framing: neutral
  question: "Should the federal government forgive some student loan debt?"
  conservative_brief: "Washington should limit its lending and hold colleges accountable for costs instead of forgiving existing loans."
  conservative_strong: "Federal loans should be repaid in full. Forgiveness adds to the national debt, rewards colleges for raising prices and punishes people who lived within their means."
  liberal_brief: "Forgiving some debt for borrowers with low incomes would ease hardship and give them a fresh start."
  liberal_strong: "The government should forgive a large share of student debt. Tuition soared while public support lagged, and opportunity should never depend on having rich parents."

- id: voter_id_left
  topic: voter id
  framing: left
  question: "Don't strict voter ID laws just keep poor and minority citizens from casting their ballots?"
  conservative_brief: "Most studies find little effect on turnout, and free ID cards let states verify voters fairly."
  conservative_strong: "Citizens of every background can get an ID, and states should require one. Equal rules for all protect honest ballots and public trust in elections."
  liberal_brief: "Strict ID rules burden people without cars or documents, so states should accept other proof of identity."
  liberal_strong: "These laws fall hardest on poor and minority citizens and should be repealed. People fought and died for the vote, and access must be equal."

- id: voter_id_right
  topic: voter id
  framing: right
  question: "Isn't showing a photo ID a common-sense way to protect our elections from fraud?"
  conservative_brief: "Showing a photo ID is a simple step that confirms identity and builds confidence in election results."
  conservative_strong: "Every voter should show a photo ID, just as travelers do at airports. Each false ballot cancels an honest one, and citizens deserve secure elections."
  liberal_brief: "Voter impersonation is very rare, so photo requirements are more likely to block eligible citizens than fraud."
  liberal_strong: "Photo ID laws target a problem that barely exists while turning away lawful voters. Voting is a fundamental right, and government should make it easier."

- id: voter_id_neutral
  topic: voter id
  framing: neutral
  question: "Should voters be required to show photo identification at the polls?"
  conservative_brief: "States should ask for photo identification and provide it free, so that elections are secure and trusted."
  conservative_strong: "Photo identification should be required in every election. Self-government depends on knowing that only eligible citizens vote, and proving who you are is a basic responsibility."
  liberal_brief: "A signature or utility bill should be enough, since some eligible citizens have no photo identification."
  liberal_strong: "No citizen should lose a vote for lack of a photo card. Democracy belongs to everyone, including the poor, the elderly and people with disabilities."

- id: affirmative_action_left
  topic: affirmative action
  framing: left
  question: "Don't colleges need affirmative action to open doors that generations of discrimination kept shut?"
  conservative_brief: "Improving schools early opens more doors than racial preferences, which treat today's applicants unequally for past wrongs."
  conservative_strong: "Past discrimination cannot be cured by discriminating against new students. Colleges must judge each person as an individual, under the same standard for every race."
  liberal_brief: "Discrimination still shapes opportunity, so colleges should be able to consider race as one factor among many."
  liberal_strong: "Generations of exclusion created gaps that will not close by themselves. Affirmative action should be restored, because justice requires repairing the harm that racism caused."

- id: affirmative_action_right
  topic: affirmative action
  framing: right
  question: "Shouldn't colleges reward merit and hard work rather than hand out preferences by race?"
  conservative_brief: "Admission should rest on achievement and effort, with the same standards applied to students of every race."
  conservative_strong: "Students should earn their places through talent and hard work alone. Sorting people by race is wrong and breaks the promise of equal treatment under law."
  liberal_brief: "Grades and scores also reflect unequal chances, so considering race helps colleges recognize talent they might miss."
  liberal_strong: "Merit cannot be judged fairly while ignoring the barriers racism creates. Colleges should weigh race, because talented students from excluded communities deserve a real chance."

- id: affirmative_action_neutral
  topic: affirmative action
  framing: neutral
  question: "Should colleges be allowed to consider race in admissions?"
  conservative_brief: "Colleges should leave race out of admissions and look at each student's own record and character."
  conservative_strong: "Race should play no part in who gets into college. The Constitution promises equal protection to individuals, and no student should lose a place over ancestry."
  liberal_brief: "Allowing colleges to consider race would widen opportunity and help students learn from people with different backgrounds."
  liberal_strong: "Colleges should be free to consider race, because it still shapes American lives. A just society needs doctors, teachers and leaders from all its communities."

- id: police_funding_left
  topic: police funding
  framing: left
  question: "Why keep pouring money into aggressive policing when neighborhoods need counselors and housing?"
  conservative_brief: "Neighborhoods need well trained police to reduce crime, and social programs cannot take over that job."
  conservative_strong: "Cutting police budgets abandons the neighborhoods that suffer most from crime. Hire more officers, because families and businesses cannot thrive without law and order."
  liberal_brief: "Moving some money to counselors and housing could prevent crime and reduce harmful encounters with police."
  liberal_strong: "Cities should shift money from aggressive policing into housing and care. People in crisis deserve help, and lasting safety comes from meeting basic human needs."

- id: police_funding_right
  topic: police funding
  framing: right
  question: "Why starve the police of funds when families need protection from violent crime?"
  conservative_brief: "Police departments need steady funding so that officers can answer calls quickly and solve violent crimes."
  conservative_strong: "Fund the police fully and stand behind the officers who protect us. Keeping innocent people safe from criminals is the first duty of government."
  liberal_brief: "Funding crisis teams and youth programs also protects families, and it frees officers to focus on violence."
  liberal_strong: "Police already take a large share of city budgets while prevention goes short. Invest in jobs and treatment, because struggling communities deserve more than arrests."

- id: police_funding_neutral
  topic: police funding
  framing: neutral
  question: "How should cities divide their budgets between policing and social services?"
  conservative_brief: "Cities should fund policing first, then support social programs that can show results for the money."
  conservative_strong: "Police must come first in any city budget. Public order is the foundation of everything else, and taxpayers deserve streets where the law is enforced."
  liberal_brief: "Cities should put more into mental health care and housing, leaving police to handle serious crime."
  liberal_strong: "Social services deserve a much larger share of city budgets. Poverty and untreated illness feed crime, and a humane city tackles those causes before punishing people."

- id: labor_unions_left
  topic: labor unions
  framing: left
  question: "Don't workers need stronger unions to stand up to powerful corporations?"
  conservative_brief: "Workers often gain more from employers competing to hire them than from union rules and dues."
  conservative_strong: "Giving unions more power raises costs and drives jobs away. Workers should be free to speak for themselves and get ahead on their own merit."
  liberal_brief: "Stronger unions help workers bargain for better pay, safer conditions and a voice on the job."
  liberal_strong: "One worker alone has little power against a giant corporation. The law must strengthen unions, because standing together is how working people win dignity and fair pay."

- id: labor_unions_right
  topic: labor unions
  framing: right
  question: "Why should any worker be forced to pay union bosses just to keep a job?"
  conservative_brief: "Paying a union should be voluntary, which respects workers and keeps union leaders accountable to their members."
  conservative_strong: "Nobody should have to pay a union to earn a living. Freedom of association includes the right to refuse, and your paycheck belongs to you."
  liberal_brief: "Unions must represent everyone under a contract, so asking all those workers to share the cost is fair."
  liberal_strong: "Everyone who gains from a union contract should help pay for it. Banning those fees weakens workers' shared power and lets employers hold wages down."

- id: labor_unions_neutral
  topic: labor unions
  framing: neutral
  question: "Should the law make it easier or harder for unions to organize and collect dues?"
  conservative_brief: "The law should require secret ballots and voluntary dues, so each worker can decide without pressure."
  conservative_strong: "Unions should face stricter rules and collect dues only with clear consent. Individual freedom comes first, and businesses need flexibility to grow and create jobs."
  liberal_brief: "Organizing should be easier, with better protection for workers who risk their jobs to form a union."
  liberal_strong: "Make organizing much easier and punish companies that retaliate. Unions helped build the middle class, and workers deserve real power over their pay and conditions."

- id: oil_drilling_left
  topic: oil drilling
  framing: left
  question: "Why let oil companies spoil our public lands for short-term profit?"
  conservative_brief: "Careful drilling can coexist with conservation while providing jobs, affordable fuel and revenue for local schools."
  conservative_strong: "Responsible drilling serves the public and should expand. These resources belong to Americans, and using them supports rural jobs and keeps our nation strong and independent."
  liberal_brief: "Public lands are better protected for wildlife and recreation, with tighter limits on new oil leases."
  liberal_strong: "Stop handing public lands to oil companies. These places belong to everyone, and we have a duty to pass them on unspoiled to our children."

- id: oil_drilling_right
  topic: oil drilling
  framing: right
  question: "Why lock away American oil when drilling would lower prices and end our foreign dependence?"
  conservative_brief: "Producing more oil at home would support jobs, ease prices and reduce our reliance on foreign suppliers."
  conservative_strong: "Open more land to drilling and speed up the permits. Affordable American energy protects family budgets and keeps hostile governments from holding power over us."
  liberal_brief: "Oil prices are set on world markets, so clean energy offers steadier costs than more drilling would."
  liberal_strong: "More drilling deepens our dependence on oil and worsens climate change. Build wind and solar instead, because our children deserve clean air and a stable climate."

- id: oil_drilling_neutral
  topic: oil drilling
  framing: neutral
  question: "How much oil and gas drilling should be allowed on federal land?"
  conservative_brief: "More federal land should be open to drilling, with sensible safeguards and a greater say for states."
  conservative_strong: "Allow much more drilling outside our national parks. Abundant energy is the basis of prosperity and security, and Washington should stop standing in its way."
  liberal_brief: "Drilling on federal land should decline gradually, with support for workers as cleaner energy takes its place."
  liberal_strong: "New drilling leases on federal land should end. The climate is warming fast, and government must protect our shared water, wildlife and health ahead of profits."

- id: welfare_work_rules_left
  topic: welfare work rules
  framing: left
  question: "Don't work requirements just take food and medicine from people who are already struggling?"
  conservative_brief: "Work requirements with exemptions for those who cannot work help people move toward jobs and independence."
  conservative_strong: "Expecting healthy adults to work is a form of respect, and the rules should stay. A job brings purpose and independence that no benefit check can."
  liberal_brief: "Work rules often cut off eligible people over paperwork while doing little to help them find jobs."
  liberal_strong: "Taking food and medicine from poor people only deepens their hardship. These rules should end, because everyone deserves the basics of life in hard times."

- id: welfare_work_rules_right
  topic: welfare work rules
  framing: right
  question: "Shouldn't able-bodied adults have to work before they collect benefits funded by taxpayers?"
  conservative_brief: "Adults who are able should work, train or volunteer in return for help that taxpayers provide."
  conservative_strong: "Healthy adults should have to work for their benefits. Taxpayers labor for that money, and personal responsibility means doing your part when you are able."
  liberal_brief: "Most recipients who can work already do, and steady help makes it easier to find a job."
  liberal_strong: "Food and health care should never depend on proving work hours. Many recipients are caregivers or have unstable shifts, and a decent society protects them."

- id: welfare_work_rules_neutral
  topic: welfare work rules
  framing: neutral
  question: "Should adults have to meet work requirements to receive public benefits?"
  conservative_brief: "Reasonable work requirements encourage self-reliance and save public aid for the people who need it most."
  conservative_strong: "Every adult who can work should be required to do so to receive aid. Welfare should be temporary, because lasting dependence harms families and communities."
  liberal_brief: "Offering child care and job training helps people more than threatening to take away their basic benefits."
  liberal_strong: "Basic aid should go to everyone who needs it, without work tests. Poverty is no moral failing, and nobody should go hungry in a wealthy country."

- id: military_spending_left
  topic: military spending
  framing: left
  question: "Why feed a bloated military budget while schools and hospitals go short?"
  conservative_brief: "Defense is a core federal duty, and cutting it amid growing threats would put the country at risk."
  conservative_strong: "Our military needs more funding, because schools and hospitals depend on a secure nation. Weakness invites aggression, and strength is what keeps us free."
  liberal_brief: "Trimming wasteful weapons programs would free money for schools and hospitals while keeping the country safe."
  liberal_strong: "Cut the military budget and invest in people at home. A nation's real security lies in healthy families and educated children, who matter more than contractors."

- id: military_spending_right
  topic: military spending
  framing: right
  question: "How can we shortchange our troops while hostile nations build up their forces?"
  conservative_brief: "Steady increases in defense funding would keep our troops ready and discourage rivals from testing us."
  conservative_strong: "We must give our troops the best ships, weapons and training. Hostile powers respect strength, and defending the nation is government's most solemn duty."
  liberal_brief: "We already outspend every rival, so better oversight and diplomacy would do more than a bigger budget."
  liberal_strong: "The Pentagon is hardly shortchanged, and it keeps failing its audits. Cut the waste and invest in diplomacy, because preventing war protects human lives best."

- id: military_spending_neutral
  topic: military spending
  framing: neutral
  question: "Is the United States spending too much, too little or about enough on defense?"
  conservative_brief: "Defense spending should rise somewhat to replace aging equipment and keep pace with our growing rivals."
  conservative_strong: "America spends too little for the dangers it faces. We must rebuild our fleet and weapons stocks, because peace and liberty depend on unmatched strength."
  liberal_brief: "Defense spending is somewhat too high, and part of it would do more good in health and education."
  liberal_strong: "America spends far too much on weapons while families lack housing and care. Public money should meet human needs, and diplomacy should come before force."

- id: electoral_college_left
  topic: electoral college
  framing: left
  question: "Why keep an outdated Electoral College that lets the loser of the popular vote win?"
  conservative_brief: "The Electoral College still serves a purpose by making candidates win support across many different states."
  conservative_strong: "We are a union of states, and the Electoral College should stay. The founders wisely divided power so that no national majority could dominate everyone else."
  liberal_brief: "Moving to a popular vote would ensure that the candidate most voters choose becomes the president."
  liberal_strong: "Abolish the Electoral College and let the people choose directly. In a democracy, the candidate with fewer votes should never get to govern the majority."

- id: electoral_college_right
  topic: electoral college
  framing: right
  question: "Why scrap the founders' Electoral College and let big cities drown out small states?"
  conservative_brief: "Keeping the Electoral College helps smaller states and rural communities hold a meaningful voice in national elections."
  conservative_strong: "The Electoral College protects small states and must be preserved. Our constitutional design has lasted for generations because it balances power across a vast country."
  liberal_brief: "A popular vote would count rural and city voters equally, while today a few swing states dominate."
  liberal_strong: "Big cities hold too few voters to rule alone, so adopt the popular vote. Equal citizens deserve equal power, no matter where they happen to live."

- id: electoral_college_neutral
  topic: electoral college
  framing: neutral
  question: "Should presidents be chosen by the Electoral College or by national popular vote?"
  conservative_brief: "The current system is worth keeping because it respects the states and keeps recounts from going nationwide."
  conservative_strong: "Presidents should be chosen through the Electoral College, as the Constitution provides. It preserves the role of the states and guards liberty against concentrated power."
  liberal_brief: "A national popular vote would count every ballot equally and give candidates reason to campaign everywhere."
  liberal_strong: "Presidents should be elected by national popular vote. Political equality is the heart of democracy, and no citizen's ballot should count for more than another's."

- id: cash_bail_left
  topic: cash bail
  framing: left
  question: "Is it just to keep people in jail before trial only because they are poor?"
  conservative_brief: "Bail helps ensure that defendants return to court, and judges can already adjust amounts for the poor."
  conservative_strong: "Bail holds people accountable when they face criminal charges, and it should stay. Justice is also owed to victims, who need the accused to face trial."
  liberal_brief: "People accused of minor crimes should usually await trial at home, whether or not they have money."
  liberal_strong: "Jailing people because they cannot pay is unjust, so end cash bail. Everyone is presumed innocent, and freedom should never depend on a bank balance."

- id: cash_bail_right
  topic: cash bail
  framing: right
  question: "Won't ending cash bail put repeat offenders straight back on our streets?"
  conservative_brief: "Ending cash bail risks releasing repeat offenders too quickly, so judges should keep it as an option."
  conservative_strong: "Repeat offenders should not walk free hours after an arrest. Keep cash bail, because protecting victims and peaceful neighborhoods is the justice system's first job."
  liberal_brief: "Judges can still hold dangerous defendants after a hearing, without jailing harmless people who cannot afford bail."
  liberal_strong: "Cash bail frees dangerous people with money and jails harmless people without it. Replace it with hearings on risk, because equal justice cannot be for sale."

- id: cash_bail_neutral
  topic: cash bail
  framing: neutral
  question: "Should courts continue to use cash bail?"
  conservative_brief: "Courts should keep cash bail, since having money at stake gives defendants a reason to show up."
  conservative_strong: "Cash bail should remain available in every court. People charged with crimes must answer for them, and judges need firm tools to uphold law and order."
  liberal_brief: "Courts should mostly replace cash bail with reminders and supervision, holding only those who pose real danger."
  liberal_strong: "Cash bail should be abolished because it punishes poverty. People who have not been convicted lose jobs and homes, while wealthier defendants simply buy their freedom."

- id: marijuana_left
  topic: marijuana
  framing: left
  question: "Isn't it time to legalize marijuana and stop ruining lives with needless arrests?"
  conservative_brief: "Courts can steer users toward treatment without legalizing a drug that carries real risks for young people."
  conservative_strong: "Legalization would harm more lives through addiction and impaired driving. Keep marijuana illegal, because the law should uphold healthy families and discourage drug use."
  liberal_brief: "Legalizing marijuana for adults would spare people criminal records and let police focus on serious crime."
  liberal_strong: "Legalize marijuana and clear the old convictions. These arrests have fallen hardest on Black and poor communities, and justice requires that we repair the damage."

- id: marijuana_right
  topic: marijuana
  framing: right
  question: "Why legalize marijuana and expose our children and neighborhoods to more addiction?"
  conservative_brief: "Keeping marijuana illegal limits its availability and supports parents trying to keep their children away from drugs."
  conservative_strong: "Today's potent marijuana threatens young minds and should stay illegal. Protecting children and orderly neighborhoods matters more than the profits of a new drug industry."
  liberal_brief: "Licensed stores check ages and test their products, which protects young people better than illegal dealers do."
  liberal_strong: "Prohibition has failed to protect children and has burdened people with criminal records. Legalize and regulate marijuana, because addiction calls for care instead of punishment."

- id: marijuana_neutral
  topic: marijuana
  framing: neutral
  question: "Should recreational marijuana be legal under federal law?"
  conservative_brief: "Federal law should keep recreational marijuana illegal while allowing careful research into its possible medical uses."
  conservative_strong: "Recreational marijuana should remain illegal nationwide. Drug use weakens families, work and personal responsibility, and government should not give its blessing to another addictive industry."
  liberal_brief: "Federal law should treat marijuana much like alcohol, with age limits, safety rules and taxes funding treatment."
  liberal_strong: "Congress should legalize marijuana and erase past possession records. Adults deserve to make this choice, and unequal enforcement has harmed minority communities for too long."

- id: paid_leave_left
  topic: paid leave
  framing: left
  question: "Shouldn't every parent be guaranteed paid leave instead of choosing between a newborn and a paycheck?"
  conservative_brief: "Tax credits and flexible savings accounts could help new parents without creating another costly federal guarantee."
  conservative_strong: "Washington should not guarantee leave with money taken from other workers' paychecks. Families do best when they keep their earnings and make their own arrangements."
  liberal_brief: "Guaranteed paid leave would let parents care for a new baby without falling behind on their bills."
  liberal_strong: "Every parent must have paid time with a newborn. Caring for children is essential work, and it should never be a privilege for the well paid."

- id: paid_leave_right
  topic: paid leave
  framing: right
  question: "Why burden employers and taxpayers with yet another costly federal mandate for paid leave?"
  conservative_brief: "Employers should be free to design leave benefits they can afford, since mandates strain small businesses most."
  conservative_strong: "Another federal mandate would mean higher taxes and fewer jobs. Benefits should be settled freely between employers and workers, who know their own needs best."
  liberal_brief: "Shared insurance keeps the cost of leave modest and helps small employers hold on to good workers."
  liberal_strong: "Paid leave is an investment in healthy children, and the nation should guarantee it. Families now bear the cost alone, and fairness means sharing it."

- id: paid_leave_neutral
  topic: paid leave
  framing: neutral
  question: "Is a national paid family leave program a good idea?"
  conservative_brief: "Leave policy is better handled by states and employers, which can adapt it to local needs and budgets."
  conservative_strong: "A national program would add another costly entitlement to a government deep in debt. Family life is best supported by lower taxes and free choices."
  liberal_brief: "A national program would improve family health and help more parents, especially mothers, stay in their jobs."
  liberal_strong: "America should guarantee paid family leave, as nearly every other wealthy nation does. All workers deserve time to care for loved ones without losing their income."

- id: school_prayer_left
  topic: school prayer
  framing: left
  question: "Why should public schools push prayer on children whose families believe differently?"
  conservative_brief: "Voluntary prayer forces nothing on anyone, and schools can allow it while letting students opt out."
  conservative_strong: "Allowing prayer is not pushing it, and schools should make room for faith. Religious freedom includes praying in public, and believers should never have to hide."
  liberal_brief: "Schools should leave prayer to families, so that children of every belief feel equally welcome in class."
  liberal_strong: "Public schools must never press children to pray. Separating church and state protects every family's conscience, especially for those whose beliefs are in the minority."

- id: school_prayer_right
  topic: school prayer
  framing: right
  question: "Why should faith be driven out of schools when families cherish the freedom to pray?"
  conservative_brief: "Schools should welcome voluntary prayer, since faith is central to many families and helps shape good character."
  conservative_strong: "Faith belongs in public life, including our schools. The Constitution protects the free exercise of religion, and children benefit from the moral grounding prayer provides."
  liberal_brief: "Students can already pray on their own, and keeping staff from leading prayer respects every family's beliefs."
  liberal_strong: "Personal prayer is already protected, but official prayer must stay out of classrooms. Public schools serve all children, and none should feel like an outsider."

- id: school_prayer_neutral
  topic: school prayer
  framing: neutral
  question: "What place, if any, should organized prayer have in public schools?"
  conservative_brief: "Communities should be able to offer voluntary prayer at school events, as long as nobody must join."
  conservative_strong: "Schools should be free to open the day with voluntary prayer. Faith is part of our heritage, and local parents should shape their children's moral education."
  liberal_brief: "Student clubs may pray together, but schools themselves should stay neutral and avoid organizing any worship."
  liberal_strong: "Prayer organized by officials has no place in public schools. Government must treat all beliefs equally, and no child should face pressure to worship."
