# Model-labelled: written from knowledge of the language, without consulting any corpus.
# docs/lexicon.md explains each key.
light_verbs: make take have give do conduct perform commit carry undergo suffer hold receive get play
  pay undertake provide offer experience sustain engage exert exercise deliver pursue wage lead feel enjoy
  bear put lodge file issue draw pose run face incur render lend cast throw deal launch mount stage practice
  execute
usually:
  make: accusation acknowledgment acquisition addition adjustment admission advance affirmation agreement
    allegation allusion alteration amendment analysis announcement apology appeal appearance application
    appointment argument arrangement arrangment arrest assault assertion assessment assumption atonement
    attack attempt bet bid blunder booboo booking bow breakthrough calculation calibration call cancellation
    catcall change choice claim comeback comment commitment comparison complaint compromise concession
    confession contact contribution conversation correction criticism dash deal debut decision declaration
    delivery demand demonstration deposit determination detour diagnosis disclosure discovery distinction
    donation downpayment effort enquiry entrance error escape estimate evaluation exaggeration examination
    exclamation exertion exit experiment extrapolation find forecast generalization gesture guess improvement
    indictment inference inquiry insertion inspection inventory investment joke journey judgement judgment
    jump lament landing leap measurement mention miscalculation mistake modification move movement objection
    observation offer overpayment pact payment payout phonecall pilgrimage pirouette plan plea pledge
    prediction preparation presentation progress promise pronouncement proposal pun purchase readjustment
    reaffirmation recall recommendation reconnaissanace recovery reduction reference refinement reform
    remark repair reply request reservation response restatement return revision ruling sacrifice sale
    search selection simplification sortie speech start statement stop study substitution suggestion supposition
    switch takeoff threat tour transaction transfer transition trek trip turn utterance visit vow voyage
    wager wisecrack wish withdrawal
  take: action approach bath bite break breath cruise decision delight detour dip dive drive dump exam
    gamble glance guess gulp hike holiday interest jab jog journey jump leap look measure nap nip nosedive
    oath offence offense pause pee peek photo photograph picture piss pleasure precaution pride puff rest
    revenge ride risk shower sip sniff stance stand step stroll swig swim swing tally test tour trip tumble
    vacation vote vow walk
  have: ability abnormality abortion accident admiration affair affection ailment ambition argument aspiration
    attack aversion bath belief blindness breakdown caesarean candor celebration chat colonoscopy complaint
    complicity concern confidence consultation contact conversation crash craving cry debate desire dialog
    diarrhoea difficulty dilemma disagreement disbelief discussion disease dispute doubt dread dream dyslexia
    dystrophy effect encounter envy epiphany expectation experience faith fear feeling fibrosis fight
    foreboding fun glimpse goodwill gout grief habit hankerin headache heartburn herpe hope hostility
    idea illness impact impression inability indifference infatuation infection influence influenza injury
    insecurity intention intercourse interest interview itching ketoacidosis knowledge laugh leukaemia
    loathing lobotomy look mannerism measle meeting melanoma mentality miscarriage misfortune mistrust
    nap narcolepsy need neurosis nightmare nostalgia objection obsession operation opinion orgy outlook
    pain paralysis passion peek penchant plan polio potency potentiality preference preoccupation prerogative
    problem quarrel quirk rapport reaction recollection reflux regret relationship reliance respect rest
    rethink reverence revulsion right row sciatica sclerosis seizure sex shower skepticism sleep smallpox
    squabble std stroke stroll success sunburn superstition surgery susceptibility suspicion swim sympathy
    symptom syphili tact talk tantrum tendency thought threesome trouble try typhoid ultrasound understanding
    unwillingness urge viewpoint vocation walk wish yen
  give: address advice answer apology approval assessment assistance assurance authorization bath beep
    bellow blessing blowjob briefing call command compliment concert consent consideration cry demonstration
    description encouragement estimate evaluation explanation feedback glance grin gulp handjob headjob
    help hug instruction interview kick kiss laugh lecture lesson look lurch massage monologue nod notice
    opinion oration order paean performance permission pout praise presentation preview promise punch
    push recital recitation recommendation reply response ring rundown scream scrutiny serenade sermon
    shake shout shove showing shrug sigh slap smile speech squeeze stare statement suggestion support
    talk testimony treatment try tug verdict warning wave wink
  do: analysis assessment audit auditing autopsy bookkeeping calculation calisthenic camping carpentry
    check chromatography cleaning coaching comparison dance dancing digging drilling drinking errand evaluation
    examination excavation exercise experiment experimentation fishing gardening headstand hunting imaging
    inspection interview investigation job maintenance mapping mining misdeed modelling monologue overtime
    packing pirouette plowing prediction presentation processing programming purification reconnaissance
    rehearsal rendition renovation repair research review roleplaying sailing search sequencing sewing
    shooting shoplifting shopping singing somersault study surgery survey surveying test testing training
    translation travelling tutoring work workout
  conduct: activity ambush analysis appraisal assault assessment attack audit auditing audition audits
    autopsy ballot bombing campaign census check deliberation demonstration dialogue dissection enquiry
    espionage evacuation evaluation examination excavation exercise experiment experimentation holdup
    imaging inquest inquiry inspection interrogation interview inventory investigation maneuver mapping
    measurement modeling modelling negotiation observation operation outreach overhaul poll polling raid
    reconciliation rehearsal research review rite robbery sampling scan search strike study surveillance
    survey surveying symposium test testing training transaction transplant trial ultrasound valuation
    verification vote
  perform: abortion act action activity analysis appraisal assessment audit autopsy biopsy calculation
    calibration ceremony check chromatography circumcision classification cleanup computation dance dialysis
    dive duty electrophoresis estimation evaluation examination excavation exercise experiment extrapolation
    feat flip function impersonation inference inspection intervention lookup maintenance maneuver mapping
    measurement microanalysis miracle modification monologue move operation overhaul penance pirouette
    procedure recitation reconnaissance reconstruction rehearsal repair restoration review ritual sampling
    scan search service somersault sterilization study stunt substitution surgery sweep task test transfusion
    transplant ultrasound valuation verification work
  commit: abuse act adultery arson assault atrocity breach burglary crime error felony foul fraud genocide
    homicide infidelity irregularity massacre misdeed mistake murder offence offense outrage perjury rape
    robbery sin suicide theft treason violation
  carry: activity analysis assessment attack audit bombing check evaluation examination execution experiment
    inquiry inspection investigation killing murder operation raid repair research review search study
    survey task test work
  undergo: autopsy change chemotherapy circumcision compression conditioning consolidation contraction
    decomposition deformation degradation enlargement examination extraction fermentation fission fusion
    hospitalization hydrolysis imaging insemination irradiation maturation melting metamorphosis modernisation
    modernization modulation operation overhaul oxidation polymerization procedure psychoanalysis psychotherapy
    purification questioning readjustment rebirth redevelopment refinement rehab renaissance renovation
    reorganisation reorientation restoration restructure schooling scrutiny sterilization surgery test
    testing therapy torture training transformation transfusion treatment ultrasound upgrading vaccination
  suffer: adversity agony ailment aneurysm anguish beating bereavement betrayal blackout bleeding bout
    breakdown bruise concussion cramp cruelty damage defeat degradation deterioration detriment devastation
    diarrhoea disgrace dislocation disruption distress downturn embarrassment exacerbation fracture from+alcoholism
    from+attack from+autism from+blindness from+cold from+cough from+delirium from+diarrhea from+dystrophy
    from+fibrosis from+flu from+heartburn from+hysteria from+impotence from+influenza from+injury from+insanity
    from+intolerance from+leukaemia from+loneliness from+loss from+malaria from+mania from+melanoma from+neurosis
    from+phobia from+reflux from+sciatica from+sclerosis from+tremor from+typhoid hallucination harassment
    harm heartbreak inconvenience infarction infestation inflammation injustice lapse lesion meltdown
    misfortune mishap mutilation nightmare nosebleed oppression outbreak overdose paralysis poisoning
    rebuff recession recurrence repercussion repression reprisal scare setback sickness slump starvation
    stroke sunburn swelling torment tragedy ulcer wound
  hold: belief carnival celebration ceremony conference consultation debate demonstration discussion election
    examination gala hatred hearing inquest luncheon meeting negotiation procession protest rally referendum
    resentment reunion rodeo session summit symposium talk vote
  receive: accolade accreditation acknowledgment admonition applause approval assent assistance assurance
    authorisation backing baptism beating care cheer clarification clearance coaching condemnation congratulation
    cooperation counsel criticism dialysis financing forgiveness guarantee help hospitalization hug immunization
    kiss loan massage nod pardon praise psychotherapy reassurance rehabilitation reimbursement repayment
    reprieve schooling scrutiny supervision support therapy training treatment ultimatum
  play: role
  pay: attention compliment homage tribute visit
  undertake: analysis apprenticeship assessment evaluation excavation exercise experiment investigation
    journey modernization monitoring negotiation overhaul pilgrimage quest reconsideration redecoration
    reorganization research restructuring review revision servicing simplification straightening study
    survey trek venture
  provide: advice aid assistance care coaching commentary contribution counsel criticism description encouragement
    explanation guidance help lecture reassurance service support treatment
  sustain: bruise casualty damage injury loss wound
  exert: control dominance influence leadership pressure
  exercise: caution control influence prudence restraint
  deliver: address lecture sermon speech
  wage: battle campaign crusade war
  lead: life
  feel: admiration anguish apprehension compulsion contempt despair disdain dread excitement loathing
    loneliness longing nostalgia pain rage resentment revulsion sensation temptation uneasiness
  bear: resemblance responsibility
  put: emphasis
  place: bet emphasis order
  lodge: appeal complaint protest
  draw: comparison conclusion distinction inference
  run: risk test
  render: assistance
  lend: support
  cast: glance vote
  deal: blow
  heave: sigh
  say: prayer
  issue: warning
  carry_out: activity alteration ambush analysis appraisal assessment atrocity attack audit auditing audits
    autopsy bombing calibration census check circumcision cleanup computation control conversion coup
    dissection electrophoresis evacuation evaluation examination execution expedition experiment experimentation
    extraction flight genocide heist improvement inquiry inspection installation interrogation intervention
    investigation kidnapping killing maneuver manoeuvre modification murder operation overhaul patrol
    probe raid reconnaissance removal reorganization repair reprisal research restructuring review revision
    ritual sampling scan screening search sterilization study stunt subtraction survey task test transplant
    transportation upgrade valuation verification work
  experience: anguish bereavement breakdown complication cramp delight delirium deprivation deterioration
    diarrhea disruption distress embarrassment epiphany flashback frustration grief hallucination headache
    heartbreak humiliation itching miscarriage orgasm poverty racism recurrence renaissance resurgence
    sadness seizure swelling turmoil uneasiness upheaval
  perpetrate: act mischief
  engage: in+bargaining in+bickering in+collusion in+deliberation in+dialog in+experimentation in+intimidation
    in+looting in+manipulation in+smuggling in+torture in+trafficking
  stage: mutiny uprising
  harbor: animosity hatred illusion
  harbour: ambition animosity hatred illusion suspicion
pairs:
  make: abstraction acceptance accommodation accord accounting achievement adaptation advancement alliance
    allocation allotment apportionment appraisal approach appropriation approximation arrival ascent assignment
    assist attribution audit award bargain bequest bestowal broadcast buy cameo campaign canvass capture
    catch celebration cessation characterization charge check citation clarification classification climb
    compact computation conclusion condemnation confirmation conjecture connection contrast conversion
    crawl critique crossing cutback dance deduction delineation demarcation denunciation departure depiction
    deployment derivation descent description designation detection deviation differentiation disbursement
    discharge dispatch distribution disturbance dive edit election encounter encroachment endeavor endorsement
    endowment enhancement enlargement entry estimation exception exchange excursion excuse expedition
    expenditure farewell fight finding fix foray formulation fuss gaffe gain gamble grab homage hypothesis
    identification impact implementation import incision inclusion increase incursion injection innovation
    innuendo insinuation installation interception interpretation intervention introduction intrusion
    invention investigation invitation kill loan loss manoeuvre manufacture measure misstep motion negotiation
    nomination notification oath offering omission outlay outline overture pass pause performance petition
    pick pickup pitch placement plunge preach pretence pretense proclamation procurement prognosis progression
    projection promotion prophecy proposition protest provision push putt query quip quotation raid reading
    reassessment recording redistribution referral refund refusal reimbursement remittance rendezvous
    renovation rental reparation repayment replacement report representation repudiation rescue resolution
    restitution retort retreat revelation review revolt revolution rotation run rush save saving seizure
    separation shift shipment shot showing shuffling sigh sighting slip speculation sprint stance stay
    step stopover stride submission subtraction surrender survey swap sweep swipe swoop tackle takeover
    tally tender test throw toast toss trade transit translation transmission treaty tribute truce ultimatum
    understatement update upgrade use variation
  take: aim amusement attitude battering beating biopsy blame blow bow breather census chairmanship chance
    cognizance comfort command count crawl criticism damage decline dislike drag drink drop drubbing examination
    excursion fall fancy gaze glimpse grab hiatus hit initiative inspiration inventory joy kick leave
    liking loss luncheon measurement mortgage move note notice opportunity overdose overview penalty pity
    pledge plunge poll poop precedence punch quiz reading recall recess refuge relish rendezvous reprisal
    resolution respite responsibility retirement run sabbatical safari sampling satisfaction shelter shit
    shortcut shot slump snap snapshot solace spin stretch supper survey swipe taste throw training trouble
    turn vengance vengeance view voyage whiff
  have: access accord accountability accuracy ache adaptability addiction advantage adventure affect affinity
    affliction afterthought agreement aim alcoholism alibi allergy analysis anxiety appeal appetite appointment
    approval arrangement arrogance arthritis association asthma atrophy attendance attitude audacity authenticity
    authorisation authority autopsy awareness backing backlog banquet baptism barbecue battle bearing
    beating beauty benefit bereavement bias biopsy bite bitterness bleeding boldness boogie boom bravery
    break briefing burial bust caliber camaraderie cancer candidacy capability capacity ceremony chairmanship
    chance change characteristic charisma check checkup chemotherapy chill circumcision claim clarity
    closeness clout cold collapse collision coma comeback commitment companionship compassion compatibility
    competence competition competitiveness complexity complication composure comprehension conductivity
    conflict congestion connection connexion connotation conscience consensus consent consequence constraint
    contempt contest control controversy conviction cough courage courtesy crawl creativity credo creed
    crush curettage custody deal debt debut decency decline decrease dedication defeat deficiency deformity
    delay deliberation delirium delusion dementia depression deterioration determination deviation diabetes
    dialogue dialysis diarrhea diligence dip disability disadvantage discourse discretion dislocation
    disorder disposition dissatisfaction distraction distress dive dominance downturn drawback duel durability
    duty easement eccentricity effectiveness efficacy efficiency elasticity election elegance endorsement
    endurance enthusiasm entitlement epilepsy episode equivalence eruption esteem exacerbation exam examination
    exchange excitement exemption expertise exposure failure fall fame fascination fatigue fault feel
    festival fetish fever firmness fit fitness flaw flight flu foible fondness foothold foresight fortitude
    fracture freedom friendship fuck function funeral fusion gala gall generosity giggle glamor glamour
    glance goal gossip grasp gravity gripe growth grudge guidance hallucination handicap hatred hearing
    heartbreak holiday honor honour hug humility hunch hunt hypertension hysteria immunity immunization
    impairment imperfection implication impotence improvement impulse impunity inadequacy incentive inclination
    increase indignation infestation inflammation ingenuity inhibition injection insight insomnia intellect
    intelligence intensity interchange internship interplay intervention intimacy involvement irregularity
    irritation issue journey jump jurisdiction justification ketosis kill kindness kinship knack leeway
    legitimacy lesson lethargy liability liberty lien lifespan likelihood liking link loss love luncheon
    lust magnetism malaise malnutrition malocclusion mandate mania massage memory mercy merit migraine
    misgiving mobility modesty mono monopoly morale motivation motive mri mystique nausea negotiation
    neutrality nip obesity objective obligation occupancy openness opportunity orgasm originality oscillation
    outbreak overhaul overlap overview ownership pang parade participation partnership party patience
    peculiarity perception performance permeability permission perseverance persistence pertinence phobia
    pity pneumonia poisoning popularity possession possibility potential power practice precision pregnancy
    prejudice premiere premonition prestige pretention preview primacy privilege prominence propensity
    prospect protest proximity psychotherapy puff purpose qualm question quickie race rage rally ramification
    reactivity read readiness realism recourse recovery referendum reflection regard rehab rehabilitation
    relapse relation relevance reliability reminiscence remorse renaissance repercussion requirement resemblance
    reservation resilience resistance resolve resonance response responsibility resurgence revelation
    revival ride rift ringworm rinse role routine run sadness sanctity sanity savvy scan scepticism schooling
    scorn scratch screening scrimmage sensation sense sensitivity session shame shortage shortcoming shortfall
    showdown sighting signficance similarity simplicity sincerity sip skill skirmish slump smoke soreness
    sorrow sovereignty specificity stab stake stamina standpoint stature stay stupidity subscription subtlety
    suffrage superiority support surge sway swing symmetry syndrome tactic talent task taste temerity
    temper temperament tenacity tenderness tenure test therapy thickness thrill tie tolerance toughness
    tournament training trait transfusion transplant treatment trip truce trust tumble tumor tumour twinge
    upbringing urgency usefulness utility vacation validity versatility victory viscosity visibility vision
    visit want war wash weakness wedding wherewithal whim willingness win wisdom workload worry wound
    wrestling zeal zest
  give: account acknowledgment affection aid allegiance analysis applause argument attention authorisation
    backing beating bequest blow bounce care chase cheer chuckle clarification class click coaching commitment
    compensation concession condemnation condolence conference confession confirmation contribution cough
    course criticism cuddle cue definition depiction devotion diagnosis direction donation education embrace
    emphasis endorsement estimation exam excuse exposition expression fealty flash flip gasp gaze glare
    going greeting groan guarantee guidance handshake hint illustration indication injection injunction
    interpretation introduction judgment justification knock lift lobotomy loyalty narration nip notification
    obedience outline ovation overview party pat payment payoff plea pledge portrayal preference priority
    proposal protection pull punishment quiz quotation rating reading rebate reception recognition refund
    reimbursement reminder rendering rendition report reprieve respect review ride rub ruling salute scolding
    seminar service shot show shudder shuffle sign signal slam snap solace start stir summary supervision
    tap thank thanks therapy thought thrust tickle tilt tip toast tour training transfusion tribute undertaking
    update vaccination valuation viewpoint vow wail wash wedgie welcome yell
  do: acting activity adapting advertising animation appraisal apprenticeship assignment attack audition
    audits banking baptism bargaining battle biopsy boating bowling boxing breaking briefing broadcast
    broadcasting budgeting buying calibration call cameo campaign campaigning carving casework casting
    census chemotherapy chore choreography classification cleanup climbing collection commanding commentary
    composing contracting conversion cooking corrupting count crawl cutting dash deal deed demonstration
    deposition diagnosis dialogue dialysis directing dishonour dissection disservice distillation dive
    diving documentation drafting drawing dressing driving duty eating editing effort electrophoresis
    embroidery engineering engraving estimation evacuation extraction extrapolation farming favor favour
    feat fencing filtering financing flip flying forecasting gambling gig groundwork harm harvesting heist
    heroic hike homage homework housekeeping hunt imitation impersonation impression improvisation indexing
    injustice innovation installation internship interrogation inventory ironing jig judging jump kicking
    kindness labelling labor labour lap lawmaking leap learning lecture lifting loading lobbying lookup
    management maneuver manipulation manufacturing marathon marketing massage measurement miracle mischief
    mixing modernizing modification monitoring mulling narration navigation nursing operation outreach
    overhaul packaging painting patrol penance performance photography pilgrimage planning planting policing
    poll polling portrayal pose practice prank preaching prep preparation procedure project promotion
    purchasing quickie quiz racing raid reading recall recital reconstruction recording recruiting recycling
    reflection rehab rehabilitation reorganization repeat replication reporting restoration restructuring
    revision riding rinse robbery rotation run running sampling scan scanning schoolwork screening searching
    selling service servicing shaving shearing shoot shouting shuffle skiing solo spin sport spraying
    steering storytelling stretch stunt submitting substitution surveillance sweep swimming take talk
    talking tally tango task tasting teaching therapy thinking throw thrust tour trade transaction transcription
    transfusion transplant treason treatment trek trot tuning twist ultrasound unloading update upgrade
    upgrading upkeep vaccination verification waiting walk walking wash washing weaving wrestling writing
    wrong yoga
  conduct: affair arbitration argument auction baptism bargaining burial business calibration ceremony
    classification cleanup combat commerce comparison competition concert consultation correspondence
    count courtship cruise crusade diplomacy discussion drill drilling drive election enforcement engagement
    estimation execution expedition exploration extraction fieldwork forum funeral hearing incursion intervention
    invasion lecture lobbying maintenance manoeuvre march marketing massacre meeting mining mission monitoring
    offensive parade patrol policy prayer premiere probe procedure process procession procurement program
    project propaganda protest questioning quiz rally reconnaissance recruitment referendum reform relation
    reorganization repair restoration ritual roundup sale scanning screening seminar service session siege
    simulation sweep talk tally tasting tour tournament trade trading transfer vaccination visit war warfare
    wedding work workout workshop worship
  perform: activation approximation arrest assay auditing audits baptism bow burial calisthenic chant
    chore cleansing comparison compression conversion detection diagnosis dissection distillation drilling
    evacuation exhortation extraction filtering funeral gainer hijink housekeeping identification imaging
    improvisation indexing injection insertion installation interrogation inventory irradiation jig job
    labor labour leap manipulation manoeuvre marriage measure mission modeling modelling monitoring motion
    movement multiplication purification rap recital reclamation reconciliation rendition replication
    rescue resection resuscitation retrieval reversal revision rite role rotation sacrament sacrifice
    scanning screening servicing sex simplification simulation split stretch subtraction surveillance
    takeoff tango termination therapy transaction transcription transformation translation transplantation
    transposition trick upgrade vaccination warfare wedding workout worship
  commit: aggression attack blackmail blasphemy blunder bombing brutality corruption deceit deed espionage
    evil fault folly forgery heist indignity infraction infringement injustice kidnapping killing larceny
    manslaughter misconduct misdemeanor negligence piracy plagiarism sabotage sacrilege torture transgression
    violence
  carry: action arrest assassination assault calculation campaign connotation consultation conversation
    duty excavation exercise guilt implication liability maintenance massacre measurement mission monitoring
    obligation overtone procedure reform renovation responsibility restoration risk robbery significance
    strike surgery surveillance transaction treatment trial
  undergo: activation alteration amputation appraisal apprenticeship assessment assimilation audits bankruptcy
    baptism biopsy calibration centralization certification cleaning cleansing combustion construction
    consultation control conversion correction crisis criticism decay decentralisation deregulation detention
    deterioration development dialysis differentiation discipline dissolution distillation division doubt
    eclipse enrichment erosion evaluation evolution expansion fatigue fragmentation growth hardship hearing
    humiliation immunization imprisonment initiation injection inquiry inspection interrogation intervention
    interview investigation liberalisation liquidation maintenance manipulation mechanization merger modification
    monitoring mutation mutilation observation ordeal ossification persecution privatisation probe process
    punishment quarantine radiotherapy reaction rebuilding reckoning reconstruction reduction refit reform
    refurbishment regeneration rehabilitation reorganization repair replication resection restructuring
    reversal review revision revival revolution scan scanning screening servicing shear shift simplification
    stimulation suffering suspension torment transition transplant transplantation trial upheaval urbanization
    verification vicissitude
  suffer: abuse accident affliction affront aggression alienation arrest assault atrophy bankruptcy bite
    blow boredom breach brutality burn calamity catastrophe collapse collision complication consequence
    correction crash death debacle decay decline deformation deformity delay depletion deprivation despair
    disadvantage disaster discrimination displacement disturbance downfall drop drought earthquake effect
    erosion exclusion exile exploitation failure fall famine fatality flashback flooding fragmentation
    from+abnormality from+addiction from+allergy from+amnesia from+anemia from+anxiety from+arthritis
    from+asthma from+bias from+cancer from+compulsion from+condition from+confusion from+congestion from+deficiency
    from+deficit from+delusion from+dementia from+dependency from+depression from+diabetes from+difficulty
    from+disease from+disorder from+epilepsy from+exhaustion from+fatigue from+fear from+fever from+forgetfulness
    from+guilt from+handicap from+headache from+herpe from+hunger from+illness from+illusion from+imbalance
    from+inability from+inefficiency from+inertia from+infection from+insecurity from+insomnia from+irritation
    from+itching from+jealousy from+lack from+lethargy from+limitation from+madness from+malaise from+malnutrition
    from+measle from+migraine from+nausea from+nervousness from+obesity from+obsession from+overload from+pain
    from+plague from+pneumonia from+restlessness from+scarcity from+schizophrenia from+shortage from+shortcoming
    from+smallpox from+std from+stress from+syndrome from+thirst from+trauma from+tuberculosis from+tumor
    from+tumour from+weakness frustration grief hardship hemorrhage humiliation hurt imprisonment indignity
    inflation instability insult interruption intimidation isolation jolt kick knock leak miscarriage
    mischief misery neglect ordeal panic penalty persecution poverty prejudice punishment racism rape
    relapse ruin scratch seizure shame shipwreck shock shortfall shutdown slip sorrow stagnation sting
    tantrum torture tumble unemployment upheaval violation violence wrong
  hold: advantage allegiance assembly assumption attitude auction audition authority ballot banquet baptism
    barbecue bias briefing burial census chairmanship championship citizenship command competition concert
    contest control convention conversation conviction dance deliberation dialogue dinner dominion exercise
    exhibition expectation fear feast festival festivity funeral gathering grip grudge hope hunt idea
    influence inquiry interview investigation lien loyalty mandate maneuver marathon march membership
    misconception monopoly opinion pageant parade party perspective picnic poll possession potential prejudice
    premiere prerogative presidency preview primacy primary privilege prom quiz race reception recital
    rehearsal responsibility right rite ritual roundup sale screening seminar service shoot show sitting
    stance strike superstition tasting tenure test tournament trial view viewing viewpoint vigil wedding
    workshop worship
  receive: acceptance acclaim admiration advice affection aid alert allotment answer apology appointment
    appraisal appreciation argument assessment assignment attention audit authorization bail ban blessing
    blow boost burn caution censure certification challenge chemotherapy citation claim commitment compensation
    complaint concession condolence confidence confirmation consent consideration contribution coverage
    critique delivery description designation diagnosis discount donation education embrace emphasis endorsement
    endowment esteem examination exemption feedback guidance hearing hint homage honor hospitality impression
    inheritance injection injunction injury inspiration instruction insult interpretation investigation
    investment invitation irradiation jolt judgment justification kick kickback knock lecture maintenance
    mandate mercy nomination notification objection offer ovation overhaul overview parole patronage payment
    payoff penalty permission petition plea probation prognosis promotion proposition protection psychoanalysis
    publicity punch punishment push qualification query raise ransom ratification rebate rebuff reception
    recognition regard rehab relief remuneration renovation repair reparation reply request respect response
    revelation review reward ruling sacrament sanction scan scare scratch screening sentence shipment
    shock slap solace sponsorship stimulus study surgery surprise sympathy teaching thank threat tip transfusion
    transplant tribute ultrasound upgrade vaccination verdict visit warning welcome wound
  get: advice aid apology applause approval authorisation backing bath beating blowjob boost briefing
    cancer care chemotherapy chlamydia clearance colonoscopy consent cough counseling cramp craving criticism
    crush diagnosis diarrhea diarrhoea disease divorce education encouragement endorsement enjoyment erection
    exemption exercise feedback feel feeling fever flashback funding glimpse guidance handjob headache
    heartburn help herpe hug immunization impression infection injection injury inkling inspiration instruction
    invitation itch kiss laugh loan look malaria massage migraine nap nightmare nomination nosebleed notification
    pain pardon payment permission pneumonia promotion raise recognition refund reimbursement reminder
    reply response rest revenge ride scare sensation shock shower std sunburn support surgery therapy
    thrill training transfusion transplant treatment ultrasound urge vaccination victory visit warning
    welcome win workout
  play: concert gig joke part prank trick
  pay: call compensation devotion heed honor payment regard reparation respect
  undertake: action activity appraisal assignment audits campaign census check clarification cleanup collection
    commitment comparison consultation control conversion crusade discussion drilling duty effort endeavor
    enlargement examination exchange excursion expansion expedition exploit extension improvement initiative
    inspection installation labor labour manufacture mapping measurement migration mission modelling modernisation
    obligation odyssey operation outreach patrol planning preparation procedure program project reconnaissance
    reconstruction redevelopment reform removal renovation reorganisation repair rescue restoration restructure
    sampling screening stoppage strike surveillance task tour training transaction transformation trip
    upgrade valuation verification visit voyage work
  provide: accompaniment advocacy analysis answer argument assessment assurance backing briefing certification
    characterization childcare clarification companionship compensation confirmation consent consultation
    coordination counseling coverage critique defense definition demonstration diagnosis disclosure donation
    education endorsement estimate feedback filtering financing funding guarantee hint hospitality identification
    illustration indication instruction interpretation investment judgment justification leadership monitoring
    narration outreach overview performance prediction projection protection psychotherapy reconnaissance
    reference refund rehabilitation reimbursement reminder research response schooling screening sponsorship
    stimulation summary supervision surveillance teaching testimony testing therapy training translation
    update valuation verification
  offer: advice apology argument assistance assurance bid blessing clarification comment commentary compromise
    condolence congratulation cooperation criticism critique definition demonstration encouragement estimate
    explanation guarantee guidance help hint illustration inducement interpretation objection observation
    opinion overview plea praise prayer prediction promise proof proposal protection rationale reassurance
    refund reply resistance resolution sacrifice solidarity suggestion support sympathy thank thanks tribute
    warning welcome
  experience: abuse accident adversity agony alienation angst anxiety arousal awe betrayal blackout bleeding
    blindness boom boredom bout catharsis change chill climax conflict congestion contraction craving
    crisis cruelty decay decline decrease defeat delay delusion depression desire despair diarrhoea difference
    difficulty discomfort discrimination disgust disillusionment disorder dissatisfaction doubt downturn
    dread drought ecstasy emotion enjoyment envy exacerbation excitement exclusion exploitation failure
    fall famine fatigue fear feeling fever flooding fluctuation friction growth guilt harassment hardship
    heartburn hemorrhage hopelessness horror illness improvement incident increase infection inflammation
    inflation influx injustice insecurity insomnia instability interference interruption intimidation
    irritation isolation jealousy joy lack lag lapse lethargy loneliness longing loss love malnutrition
    mania migraine misery nausea neglect nervousness nosebleed nostalgia oppression outbreak pain panic
    paralysis passion persecution pleasure pregnancy prejudice pride problem progression proliferation
    prosperity reaction rebirth recession reduction reflux relapse relief repression restlessness revelation
    reversal revival satisfaction sensation setback shame shift shock shortage shortfall slump sorrow
    stagnation stress stroke success suffering suspicion symptom synaesthesia temptation tension terror
    thirst thrill torment torture tragedy transformation transition trauma tremor triumph turbulence uncertainty
    unemployment unhappiness unrest upsurge upturn urge violence weakness worsening
  sustain: blow burn concussion defeat dislocation fall fracture hit lesion trauma
  engage: in+abuse in+activity in+adultery in+advocacy in+aggression in+analysis in+argument in+banter
    in+battle in+behavior in+behaviour in+business in+campaign in+censorship in+chat in+cheating in+collaboration
    in+combat in+commerce in+communication in+competition in+conduct in+conflict in+confrontation in+conspiracy
    in+consultation in+contemplation in+conversation in+cooperation in+correspondence in+corruption in+courtship
    in+dealing in+debate in+deceit in+deception in+dialogue in+diplomacy in+discourse in+discrimination
    in+discussion in+dispute in+drinking in+duel in+dumping in+effort in+espionage in+exchange in+exercise
    in+exploitation in+exploration in+farming in+feud in+fight in+fighting in+fishing in+fraud in+gambling
    in+gossip in+harassment in+hostility in+hunting in+incitement in+interaction in+intercourse in+laundering
    in+litigation in+lobbying in+manufacturing in+marketing in+meditation in+mining in+mischief in+misconduct
    in+negotiation in+outreach in+plagiarism in+planning in+play in+polemic in+practice in+prayer in+propaganda
    in+prostitution in+protest in+recreation in+recrimination in+reflection in+repression in+research
    in+rivalry in+sabotage in+sex in+shenanigan in+skirmish in+smoking in+speculation in+struggle in+study
    in+subversion in+talk in+terrorism in+thinking in+trade in+trading in+transaction in+violence in+war
    in+warfare in+work in+worship in+wrongdoing
  exert: appeal authority drag effect effort force impact power pull
  exercise: authority care diligence discretion dominion judgment jurisdiction leadership moderation oversight
    patience power right supervision veto vigilance
  deliver: apology blow care critique eulogy judgement judgment kick monologue opinion oration performance
    presentation punch rant rebuke recommendation report ruling statement talk training treatment tribute
    ultimatum verdict warning
  pursue: activity aim career dialog education effort examination goal inquiry investigation negotiation
    objective policy research strategy study
  wage: contest fight offensive struggle warfare
  lead: existence
  feel: ache affection affinity agony alarm amazement ambivalence anger angst animosity annoyance anxiety
    appreciation astonishment attachment attraction aversion awe bitterness boredom chill compassion craving
    curiosity delight desire devotion disappointment disbelief discomfort disgust dislike dismay displeasure
    dissatisfaction distaste distress distrust ecstasy embarrassment emotion empathy emptiness enthusiasm
    envy exasperation fascination fatigue fear fondness foreboding frustration fury glee gratitude grief
    guilt hate hatred hopelessness hostility humiliation hurt impatience impulse inclination indignation
    insecurity irritation itch jealousy joy kinship love loyalty lust misery misgiving mistrust need nervousness
    optimism outrage pity pleasure pride regret relief reluctance remorse repugnance respect reverence
    sadness scorn shame shock solidarity sorrow strain stress sympathy tenderness terror thankfulness
    thirst thrill twinge unease unhappiness urge weariness worry yearning
  enjoy: access advantage autonomy backing boom confidence freedom growth immunity impunity independence
    laugh liberty monopoly popularity prestige privilege prosperity protection renaissance reputation
    respect resurgence revival ride right soak success support
  bear: animosity blame grudge guilt hatred kinship liability loss relation resentment risk similarity
    testimony
  put: blame effort faith focus trust
  place: bid blame call confidence reliance stress trust wager
  lay: blame claim emphasis siege stress
  lodge: application bid claim denial motion objection petition request submission
  file: appeal application claim complaint lawsuit motion objection petition protest request suit
  issue: alert announcement apology appeal call clarification condemnation declaration denial injunction
    instruction invitation order pardon plea proclamation pronouncement recommendation ruling statement
    threat ultimatum
  draw: analogy breath contrast generalization parallel
  pose: hazard question
  run: analysis campaign check danger errand experiment operation race scan search simulation survey trial
  face: criticism difficulty discrimination opposition
  incur: damage debt expenditure expense injury liability loss
  render: aid decision help homage judgment opinion service verdict
  lend: aid assistance help
  cast: look spell veto
  throw: fit glance jab kick look party pass punch salute tantrum
  strike: bargain blow deal pose
  launch: appeal assault attack invasion offensive raid strike
  mount: assault attack campaign challenge coup defence defense invasion offensive operation raid resistance
  stage: ambush attack boycott chase comeback coup demonstration duel insurrection march performance protest
    raid rally rebellion recovery revolt strike walkout
  practice: abstinence discrimination meditation restraint torture
  execute: attack changeover maneuver mission movement operation search shot task transaction turn
  harbor: aggression ambition bitterness desire doubt dream fantasy fear grudge hope hostility misgiving
    opinion resentment suspicion thought wish
  entertain: doubt hope suspicion thought
  possess: ability authority capacity knowledge power right skill stability strength talent viability
    virtue
  score: success victory win
  perpetrate: abuse atrocity attack crime fraud massacre murder violence
  extend: apology assistance blessing compassion congratulation greeting help invitation support sympathy
    thank thanks welcome
  encounter: difficulty opposition problem resistance
  wield: authority control influence power
  fight: battle duel war
  carry_out: abuse action adjustment arrest assassination assault assignment baptism blitz burglary burial
    calculation campaign ceremony chore classification cleaning cleansing conception conquest consultation
    conversation cooperation correction crime deed demonstration determination detonation development
    diagnosis discharge drilling duty enforcement enterprise espionage estimation excavation exchange
    exercise expansion fraud holdup identification imaging immunization implementation incursion injection
    lift maintenance mapping massacre measure measurement mining mission modeling modelling modernisation
    modernization monitoring movement mutilation offensive onslaught outreach performance persecution
    planting policy poll polling privatisation procedure process processing procurement program programme
    project purchase rampage rape recall reconstruction redevelopment redistribution reform rehabilitation
    renovation reorganisation repatriation replacement repression restoration restructure retaliation
    rite robbery roundup sabotage sacrifice scanning seizure servicing shooting slaughter spraying strike
    surgery surveillance surveying sweep takeover theft therapy torture trade training transaction transformation
    transfusion treatment trial ultrasound upgrading vaccination violence
  go: for+dip for+drive for+hike for+jog for+ride for+run for+sail for+spin for+stroll for+swim for+walk
    on+adventure on+binge on+cruise on+crusade on+date on+diet on+errand on+excursion on+expedition on+hike
    on+holiday on+honeymoon on+hunt on+journey on+leave on+march on+mission on+outing on+patrol on+picnic
    on+pilgrimage on+quest on+raid on+rampage on+ride on+safari on+spree on+strike on+tour on+trek on+trip
    on+vacation on+visit on+voyage on+walk through+breakup through+change through+chemotherapy through+crisis
    through+divorce through+experience through+hardship through+ordeal through+pain through+surgery through+therapy
    through+training through+transformation through+transition through+treatment through+withdrawal
  indulge: in+activity in+behavior in+behaviour in+fantasy in+gossip in+nostalgia in+speculation
  partake: in+activity in+celebration in+discussion
  meet: with+acceptance with+accident with+approval with+criticism with+disapproval with+failure with+opposition
    with+resistance with+success
  live: in+denial in+exile in+fear in+hope in+isolation in+poverty
  stand: in+awe in+contradiction in+contrast in+need in+opposition in+relation
  submit: to+examination to+inspection to+search to+test
  labor/labour: under+delusion under+illusion under+misapprehension
  effect: change
  catch: glimpse
  ask: question
  administer: therapy treatment
  level: charge
  harbour: desire doubt fantasy fear grudge hope hostility misgiving resentment
  let_out: bellow cheer cry gasp growl howl laugh scream shout sigh whistle
  swear: vow
  pull: heist prank stunt
  exact: retribution revenge vengeance
  wreak: revenge vengeance
sometimes:
  make: abandonment act allowance approval assistance attachment beginning bend bounce break bump burial
    cast caveat challenge collection commotion communication concert conquest consignment construction
    cross damage defence defense definition delegation denial derogation discount dismissal diversion
    division draw drive drop dump duplication effect emission emphasis engagement enrollment evacuation
    evocation excavation exclusion exemption exodus expectation explanation exploration export exposition
    extension extraction fabrication filing fit formation friendship gag getaway goodbye guarantee harvest
    hit imposition improvisation initiation insistence insult interruption invasion issuance juxtaposition
    laugh legislation liaison mailing marriage match migration mischief mission note oration ordering
    passage peace pose posting postponement practice prayer preorder prepayment press production prohibition
    pull race rally realization rebuff recital reconciliation reflection registration regulation rehearsal
    rejection release relocation removal repeal replication reprisal requirement resignation restriction
    retrieval reversal round score sell settlement shipping sign sing sketch slash squeaking stab stand
    stretch strike success summary summon supervision surprise synthesis taunt termination testimony thrust
    touchdown transcription transport treatment trial try tug usage valuation venture volley vote walk
    war warfare
  take: abuse acceleration adjournment apprenticeship aspiration asylum attempt beat beginning blast blink
    bounce breakfast bribe bruise candidacy chemotherapy chill choice climb commitment consultation contraception
    conversation counsel counseling cover crack cure curse cut dance deposition descent diet dinner direction
    draught effort excitement exercise expedition fight flip gander grip haul hop inhalation instruction
    interview joyride lap leadership lease liberty lick lunch march meal nibble observation offensive
    outing outlook ownership pain peep perspective pick pilgrimage plea poke possibility posture practice
    priority profit punishment punt ramble ray recording recourse registration resort retreat retribution
    review ruling sacrament sail scan sentence slap slash slurp smear snooze soak sojourn splash stab
    stake start sting stitch stop strike study stumble subscription swallow swoop tack testimony tilt
    timeout tip transit trek try twist umbrage visit wait wander wash wrap x
  have: aberration absence abundance acceptance accomplishment accordance accreditation achievement acidity
    acquaintance action acuity adaptation adjustment admission affectation affiliation aftertaste agenda
    agony air alertness allegiance alliance altercation ambiguity ambivalence amnesia analogy anemia anger
    angst animosity anomaly anticipation apathy appearance appreciation apprehension approach aptitude
    artistry assessment assignment assistance assumption assurance attachment attempt attention attraction
    attractiveness attribute audition authorization autism autonomy availability background backup bail
    balance ballot ban banter basis behavior behaviour bet birth birthright blackout bleed blockage bond
    bottleneck bout bravado brawl breakthrough breakup brightness brilliance bronchitis burden burn call
    calm cameo campaign care catastrophe catharsis cause certainty challenge chaos charm checkout chemistry
    chore chuckle citizenship clash clearance closure coherence cohesion coincidence collaboration command
    comment communication commute compensation competency complex compliance compulsion concentration
    concept conception conclusion concussion conference confirmation conformity confrontation confusion
    consciousness consistency constipation continuity contraction contradiction contribution convulsion
    coolness cooperation correlation correspondence coverage craftsmanship cramp credibility crisis cuddle
    curiosity curvature damage dance danger dealing death debacle decision defect defense deference deficit
    delight delivery demand demonstration density dependence dependency depth desirability despair destiny
    devotion diagnosis difference dignity dilatation directness disappointment discharge discipline discomfort
    discontinuity discord discrepancy disdain dislike disparity disregard disruption dissension distaste
    distinction distrust diversity divorce dominion downside drill drive drop dysfunction eagerness ease
    ecstasy eczema effort ego elevation eligibility eloquence emergency eminence emotion empathy emphasis
    employment encouragement endeavor ending engagement enjoyment enterprise epidemic equality escapade
    estimate evaluation excellence excuse exercise expectancy expenditure explanation expression eyeful
    familiarity fancy fantasy farewell fart fate feast fellowfeeling fellowship fertility fervor feud
    fidelity final financing flair flashback flavor flexibility fling flirtation flop fluctuation focus
    forcefulness forte freshness friction fright frustration funding gaiety gain gap gathering genius
    gig glory go goodness grace graduation grandeur gratitude greatness greed grievance grip grit guarantee
    guess guilt haircut hangover happiness hardship harmony hate hazard help hemorrhage hepatitis hesitation
    hitch hobby hold homecoming homogeneity honesty honeymoon hoot humor humour hunger hypothesis ideal
    identity idiosyncrasy ignorance illusion imagination imbalance immobility impasse impatience impetus
    impurity inaccuracy inconsistency independence individuality inequality initiative innocence input
    inquiry insolence inspection inspiration instability instinct instruction insurrection intake integrity
    intent interaction interpretation interruption intolerance intuition investigation iq irony isolation
    itch jealousy joy lack lag lapse launch lawsuit leadership leak leaning lease lecture legality leisure
    length lesion leukemia leverage lick limitation listen longing loyalty luxury majesty makeover malaria
    malfunction manicure manner margin marriage mastery maturity measles meltdown membership meningitis
    merger might misconception misery mishap mission misunderstanding momentum mood morality movement
    mutation necessity nosebleed notice notion nutrition observation obstacle occupation occurrence odor
    offer onset optimism ordeal orientation origin outburst outing outrage overdose oversight overtone
    pact pageant panic parity parole pastime patronage peace pedicure personality perspective philosophy
    picnic piety plasticity pleasure plight poignancy poise polarity practicality precedence preconception
    predisposition preparation preparedness pressure prevalence pride privacy probability probation procedure
    professionalism proficiency profit profitability projection prom promise proposal prosperity protection
    prudence pull purity qualification query quest rank rash reach reading realization rebellion rebirth
    reception reckoning recognition recommendation reconciliation recurrence reduction reform rehearsal
    reign relief relish reluctance remark remit reprieve request resentment resolution respectability
    responsiveness restraint restriction return reunion review revolt revolution riot rise risk rivalry
    romance ruthlessness safari safety sale sanction satisfaction scare scheme schizophrenia scope score
    scrubbing security selflessness sensibility sensuality sentiment separation serenity setback shift
    shock shoot shot showing showmanship shutdown sickness situation smell smile smoothness snap snooze
    soak softness sojourn solidarity sophistication sore spasm spat specialty speed spending spill spiral
    spirit spirituality splendor split sponsorship spontaneity sprain spree stability stalemate stance
    standing stare stewardship stoppage strain strategy stress strike struggle study suavity suffering
    suggestion supervision supremacy surmise surplus surprise sweetness swelling tasting temptation tension
    theory think thirst tilt touch tour trade tradition tragedy tranquility transparency trauma tremor
    trial tuberculosis turbulence turmoil turn turnaround ulcer uncertainty undertaking uneasiness uniformity
    uniqueness unity unrest upsurge vaccination valor vanity variation veracity verve veto viability vibrancy
    viewing vigilance vigor violation virtue virtuosity vitality vulnerability wait warmth warning welfare
    will wit wobble woe workout worth yearning
  give: acceptance accolade acknowledgement admonition affirmation alarm alert allowance appointment appraisal
    approach assent assist attempt audition ban bang bark blast blink boo boost bow brush bust caress
    caution caveat certification chant check chop clean cleaning clearance commendation comment commentary
    companionship consultation contact counsel courtesy coverage critique curtsy dance decision declaration
    deference denial deposition dialogue dinner directive discharge dismissal display dissent divorce
    drive encore exclamation exemption exhibition extension farewell favor finish flick focus forecast
    forgiveness frown funeral giggle glimpse go goodbye grant grimace growl grunt guideline haircut hospitality
    howl hum humor input inspection invitation jab jerk jolt jump lament lead leadership lick listen love
    luncheon makeover mention message moan nudge oath offer pardon parole pass pause pinch pitch poke
    polish prediction probation prod prognosis proof provocation pulse quote rap rationale reaction read
    reasoning reassurance rebuff rebuke reconsideration reference refusal regard rejection release repetition
    reprimand resignation reverence rinse roar roll rumble run sacrifice sanction scratch scrub shiver
    shriek shrift slash smack smash smirk sniff snort sob spanking spin squeal stroke subsidy swipe taunt
    tease test thesis thrashing toss translation trial trim turn tutorial twist twitch ultimatum verification
    veto volley vote whack whirl whisper whistle wipe wish word worship yank yawn yelp
  do: accounting act action adjustment alignment alteration ambush application arithmetic balancing ballet
    barbeque bath bathing batting bickering bidding billing bombing booking borrowing breathing breeding
    build burn burning buyout change chant charge cheating chemistry chop cleansing clearing cloning combat
    comedy computation computing configuration construction consulting consumption cooling coordination
    correction counseling creation crime crossword cultivation damage delivery design detour development
    distribution drill drying dumping enforcement entertainment estimate exam execution exploration export
    feeding fermentation fighting filing finding fix fixing following furnishing gaming giveaway golf
    grab graffiti grazing haircut handling healing heating holding implementation import injury inquiry
    insertion judgment kidnapping killing kissing landing laugh launch lending lesson licensing logging
    looking looting mailing marching marking masonry matching meditation meet merchandising migration
    milling mission modeling move multiplication murder nagging numbering obligation observation pacing
    parking passing pedicure pitching play poker posting press pricing printing process production profile
    programing publication publishing questioning rap reasoning rebuilding reckoning reconciliation recruitment
    registration removal replacement report rescue retailing reverse ride rite ritual role round sacrifice
    safari salvage scene scheming schtick science session setup share sharing shit shot signing simulation
    sleeping smuggling speaking speech spelling spending splash staining strengthening subtraction sum
    supervision supply swap swearing switch swoop synthesis tackle takeoff takeover threat touch tracking
    trading trafficking transfer transport trapping travel trial trip triumph trucking turn turning utmost
    valuation visit voice voting watching watering wonder worship
  conduct: advocacy banking blitz blockade briefing career chromatography class cleaning commuting conference
    conversation coup course debate defence defense deployment distillation electrophoresis farming fishing
    hatching hunt hunting lesson litigation logging management merger onslaught planning policing presidency
    prosecution rebellion relationship repatriation rescue romance sacrifice series spraying struggle
    surgery takeover torture tracking
  perform: adjustment alignment alteration art assassination attack bookkeeping choreography cleaning
    cloning configuration consolidation coordination correction cover deed deployment dilution drafting
    elimination execution exploit inquiry investigation jump killing landing loading management matching
    modulation observation optimization part photography planning prank prayer recall registration relocation
    removal replacement research sabotage sale separation setup slaughter supervision survey synthesis
    testing transfer treatment tuning unloading update
  commit: absurdity assassination battery betrayal bigamy bloodshed bribery butchery cruelty deception
    discrimination disobedience embezzlement extortion harassment hypocrisy immorality incest indiscretion
    intrusion looting malpractice mayhem mischief misstep mutiny nepotism offending omission persecution
    slaughter stupidity terrorism trespass vandalism wrong wrongdoing
  carry: abortion act authority benefit burden change charge clout comparison consequence construction
    conviction cost debt exploration faith feeling fine function grudge hatred hope importance infection
    influence interview invasion memory mutation observation penalty potential prestige promise rescue
    resonance shame simulation testing transfer visit warfare
  undergo: abortion acceleration adjustment aging amendment analysis application arbitration audit check
    collapse condensation confinement contamination corrosion counseling death decline demobilization
    deprivation dilution disintegration displacement distortion divorce elevation emphasis evaporation
    exile experience increase integration intensification loss oscillation polarization probation rationalisation
    reconsideration reconversion recovery relaxation removal renewal replacement rotation separation shock
    speciation stabilization stagnation strengthening task termination transposition unification upgrade
    weakening
  suffer: abandonment annihilation attrition blight bombing bondage burglary captivity casualty censorship
    censure condemnation confinement confrontation contamination contraction controversy corrosion crisis
    cut deception decrease defect demise depreciation destruction detention dilution disappointment discomfort
    disillusionment disintegration dismissal displeasure disrespect distortion enslavement epidemic eruption
    expulsion extinction fate fiasco flaw flood from+agitation from+angst from+anthrax from+apathy from+canker
    from+complacency from+corruption from+disability from+doubt from+immobility from+inadequacy from+inconsistency
    from+indecision from+inequality from+inexperience from+inferiority from+itch from+maladjustment from+malocclusion
    from+mismanagement from+nostalgia from+overweight from+problem from+scrapie from+symptom from+weariness
    frost health hit indignation intrusion invasion massacre mockery onslaught pollution ravage reaction
    rejection retaliation retribution reversal robbery scandal scorn scourge segregation siege slavery
    spoilage stoppage strain subjugation subsidence suppression theft trip war withdrawal wrath
  hold: animosity appointment arbitration attention attraction audience award boycott cavalcade centennial
    certification class conception contract copyright course creed disdain drill emotion evacuation event
    fair farewell fascination final forum franchise game giveaway graduation grievance homecoming ideal
    implication importance initiative interest lease lesson licence mass meaning meet memorial mortgage
    muster notion occasion occupation patent perception performance permit possibility practice prayer
    presentation proceeding program promise prospect qualification relevance retreat review secret sentiment
    siege supremacy suspicion tenet tension threat validity value veto
  receive: abuse admission allocation announcement application asylum benefit bequest bid bite briefing
    bruise check citizenship cleaning comment communication compassion compliment counseling cue curse
    cut deduction deference deliverance demand derision disapproval empathy entitlement evaluation exam
    explanation fee gesture goodwill grant greeting immunity implant increase independence inquiry inspection
    insurance jab kindness love membership mention mockery motion observation opinion opportunity opposition
    pay permit pressure privilege prophecy proposal rating reading recommendation redemption reduction
    refund reinforcement rejection release reminder reverence salvation scholarship scorn servicing shot
    smile stab stare stimulation sting submission subsidy suggestion summon sustenance taunt thanks transmission
    trust update vision wash worship
  get: abortion acknowledgment agreement ambition appointment assist assistance assurance audition authorization
    award bail ban bite break breath change cheer chill clarification clue coaching cold comfort complaint
    compliment conception concession confirmation consideration conviction cooperation coughing coverage
    dance dialysis effect estimate evaluation exam experience explanation exposure faith fear financing
    fuck grant greeting grudge haircut hallucination happiness hint hit hope hunch impact increase inheritance
    inspection justification knowledge lecture lesson lift measle meeting mention nod notion opinion overview
    parole pedicure pee perception pleasure poisoning praise preview probation problem protection psychotherapy
    publicity punch punishment reaction rebate rebound reception recommendation redemption rehab rehabilitation
    relief repair report reprieve request respect review reward ruling run scan schooling scrutiny sense
    shot signal slap start subsidy suggestion supervision surprise sympathy tan test threesome transfer
    tremor trial twinge update upgrade verdict view
  provide: action approval authorisation authorization boost cleanup comment communication contraception
    cover credit debate direction evaluation feed forecast governance grant guideline illumination immunization
    incitement input insulation insurance interaction introduction irrigation loan maintenance management
    matching medication notice notification nourishment opinion participation payment permission perspective
    pointer presentation promotion proposal propulsion rating rationale recommendation reinforcement reply
    report review reward shielding solace statement stimulus storage subsidy suggestion sustenance test
    transport transportation ventilation warning work
  offer: accommodation account aid analysis answer approach assessment backing care challenge clue comfort
    compliment concert concession counsel cue defence defense description diagnosis education endorsement
    entertainment evidence excuse farewell feedback forgiveness greeting hindrance homage hospitality
    hypothesis information insurance interest introduction invitation justification lecture loan look
    nod performance perspective plan reason rebate recital recommendation remark rendering resignation
    response safeguard satisfaction showing smile solace summary surrender test testimony theory training
    treatment wish
  undertake: adventure advocacy audit business change conservation construction contract defence defense
    design development enterprise exploration inquiry investment litigation lobbying maintenance measure
    meditation penance preservation procurement production prosecution publication pursuit reclamation
    recruitment regulation scheme search test testing translation
  experience: acceleration anger attack attraction attrition benefit breakup breathing captivity catastrophe
    chaos childbirth collapse compassion competition confusion contamination conversion cure cycle death
    degradation demand denial depletion disappointment disaster displacement disturbance divorce dream
    drop earthquake effect emergency emptiness epidemic erosion eruption evolution expansion explosion
    fame flood freedom fulfillment fury gratification gratitude happiness harmony helplessness hostility
    hunger imprisonment inconvenience inequality injury intimacy liberation marginalisation need nightmare
    pandemic peace phase pollution pressure rage rapture recovery redemption regret rejection resentment
    revolution rise salvation scarcity segregation sense serenity shutdown silence situation solitude
    spontaneity stoppage strife surge tranquility trouble unease uniqueness vitality withdrawal wrath
  feel: agitation alienation amusement anticipation apathy bond burden calm camaraderie certainty chagrin
    closeness concern confidence conflict confusion connection courage cramp desperation detachment disapproval
    discontent doubt duty eagerness effect fervor freedom fulfillment gratification happiness helplessness
    hesitation hope horror hunger impact indifference influence inspiration interest jolt lethargy loss
    malaise necessity obligation panic passion patience pressure pulse rancor rapture responsibility satisfaction
    scepticism sense serenity surge tension tolerance tremble trust uncertainty urgency warmth weakness
    wrath zeal
  issue: approval challenge command correction curse decision decree directive finding forecast guideline
    judgment message notice opinion permit proposal refund regulation reminder reply report request response
    warrant
  deliver: aid assessment assistance attack boost briefing finding hit joke justice lesson message relief
    remark reply response service strike telling testimony zinger
  pass: censure comment judgement judgment remark resolution sentence vote
  utter: cry curse groan obscenity prayer scream sigh threat
  let: cry gasp groan laugh scream sigh yell
  breathe: sigh
  swear: oath
  apply: force pressure test treatment
  lay: ambush bet charge complaint plan plot
  shoot: glance glare look
  flash: grin smile
  land: blow kick punch
  accomplish: feat mission task
  fulfill: function role
  fulfil: duty function mission role
  serve: function purpose role
  enjoy: adventure benefit break career coexistence collaboration contact dominance dominion drive experience
    fame fortune fun guidance honeymoon hospitality interaction leisure life lunch luxury opportunity
    peace pleasure position power priority privacy progress prominence rapport relationship retirement
    rise security stability status supremacy sympathy unity victory visit voyage
  bear: affection burden charge cost dream expectation expense goodwill grief hardship hostility importance
    interest love malice pain relationship relevance shame similitude suffering
  put: attention confidence reliance thought
  place: demand faith focus importance judgment limit limitation restriction valuation value
  carry_out: abortion acquisition act blockade boycott change cloning command comparison conservation
    consolidation construction deal decentralisation deployment deregulation desegregation design destruction
    disarmament disposal distribution editing elimination eradication exploitation exploration expulsion
    fabrication fishing function game harassment harvesting hunting instruction interview intimidation
    invasion irrigation labelling layoff liberalisation limitation liquidation loading logging looting
    mandate manufacture marking merger mutiny objective obligation observation penalty plan prank preservation
    production provision punishment purification purpose reclamation recommendation recruitment registration
    relocation remit rescue revenge revolt sale salvage sentence siege simulation smuggling suppression
    synthesis testing threat tracking transfer translation trick unloading uprising visit withdrawal
  face: bankruptcy battle conflict crisis danger death decline deficit deportation dilemma drop extinction
    hardship lawsuit loss prosecution restriction sanction scorn shortage struggle suspension
  draw: benefit comfort connection consequence encouragement inspiration strength support sustenance
  run: audit blockade calculation comparison contest deficit poll review seminar streak war
  pursue: affair agenda ambition appeal communication course initiative integration program work
  launch: action drive onslaught push war
  sustain: increase
  possess: activity disposition force gift meaning memory quality style will worth
  strike: balance compromise
  exercise: ability autonomy discipline duty freedom function impact initiative judgement mandate option
    prerogative privilege responsibility sovereignty
  file: charge comment declaration
  achieve: gain reduction
  stage: act gala melee pageant show
  show: activity affection appreciation compassion concern courage decline disregard disrespect gain growth
    improvement increase initiative interest kindness leadership loyalty mercy patience promise reluctance
    resilience respect restraint solidarity support sympathy tolerance
  incur: cost obligation penalty risk sanction
  exert: punishment
  entertain: aspiration idea
  send: signal
  follow: policy procedure
  grant: aid
  turn_in: performance
  devote: attention effort
  obtain: measurement
  owe: debt
  teach: lesson
  extend: care commitment condolence courtesy credit effort hospitality loan promise protection
  play: competition recital round stroke
  pay: bribe gratitude kickback mind ransom
  lead: assault attack battle campaign charge chase discussion effort expedition fight mission negotiation
    push raid rebellion research review revolt revolution search struggle study
  throw: insult kiss spree volley
  practice: economy farming herding medicine policy procedure religion righteousness sin tactic violence
    writing
  execute: act agreement decision order policy work
  mount: charge effort expedition flight
  render: determination judgement report
  present: challenge communication petition problem proposal recommendation report risk
  submit: application proposal recommendation report
  perpetrate: pain
  wage: counter peace primary
  raise: objection question
  use: influence
  implement: measure
  live: life
  afford: protection
  attach: importance
  hit: run
  conclude: agreement
  claim: right
  poke: fun
  engage: in+advertising in+antic in+blackmail in+borrowing in+boycott in+campaigning in+chatter in+coercion
    in+conjecture in+construction in+counterfeiting in+exaggeration in+export in+gaming in+gardening in+hypocrisy
    in+incest in+infidelity in+innovation in+insurrection in+intrigue in+learning in+lending in+machination
    in+manufacture in+nepotism in+production in+pursuit in+quarrel in+quest in+racing in+reasoning in+rebellion
    in+recruitment in+retaliation in+rhetoric in+ritual in+roleplaying in+romance in+sale in+sarcasm in+scheming
    in+search in+sport in+squabble in+storytelling in+surveillance in+theft in+training in+transport in+wrestling
  go: for+check for+look on+flight on+retreat through+agony through+depression through+evolution through+procedure
    through+rehab through+rehabilitation through+restructuring through+screening through+struggle through+suffering
    through+testing
  tell: falsehood joke lie
  pull: coup
  let_out: chuckle giggle hoot roar squeal wail yell
  impose: blockade
rarely:
  make: -out accessory activity adhesive advantage affair aid aircraft album anger angle answer aperture
    apostle appliance arc arrow art ashtray astronomy atmosphere average away balance banker barbecue
    barrier beebread bill billboard blastdown blister blockbuster blue book breaker breakfast budget bulwark
    burden business butane buttonhole cake calendar camp candle care case cash cause chance chart cheerleader
    childishness chip circle city class claudius clone clothe co cocoon code coffee collage colour column
    comedy commandant commodus companion competitor complement composite concept contract control convert
    copy cosmo cost count couple coverage cower crater creamer creature credit criterion crop crosse current
    cut cutter dancer date datum deadline deficit democracy democrat dependence destiny detective detergent
    diagram diffuse dinner docudrama document dollar dome doo double dough draft drawing dream drink earring
    economy element embryo enforcement enzyme epic equality equanimity ethanol event exhibit experimenter
    expiration explosive fabric facility fallout fare feast fetish fiction figure file film fingerprint
    fire flight foam food force form fort fortitude fragment frame fund furniture furrow future gallow
    game gash generation genomic gift good grant graph grief habit headquarters hectare hell heroine herring
    hobby hole host idea im image imperative impression income indignation individual information insecticide
    installment insurance intention issue job justice kedgeree kegful kind lack land language lathe law
    league left legacy level liar liberty lid life line liner list load lot lumberjack lunch machinery
    magic mallrat man map martyr master matrix matter meal memory merit mess millimetre mint model morality
    mount movie music nanowire nation navigator necessity need nest news noise nugget number objective
    omelet omelette one opera order outlook owning painting pam pancake panel paper part party paste patriotism
    pattern pension personnel photo picture pie pikelet pile place play pleasance poison policy pop portable
    position post potential pottery poultice power preacher present print priority problem procedure process
    product profit program prosperity prosthesis protagonist protection provider public puddle pupate
    quilt range rate rating reality reason record relate relationship relaxation residence responsibility
    revenue right ring roast rosary row rule runaway salary sandwich saw schedule schematic scorn sequel
    series servant service serving session set share shell shield shooting show signal soap soldier song
    soul sound source space spangle spectacle speed sponge sport sportswriter stability steward stick
    story strain streak structure subject sulfur supply supporting sustainability synchronous syrup system
    tampon taste tea team technique thickness thing tile tip tool total tradition tragedy trouble tube
    u universe vacancy vaccine vagina value vase video view wage weapon webs wedding welfare will wine
    wisdom woman wonder word work world year
  take: a ability act acting advice affection agreement air alienation ancestry anxiety appeal applicant
    application article aspect authorization autonomy award ball ballot bat battle bayonet bearing bicarbonate
    bill boat body bomber bottle boy bride budget bunch bus business butt cab caffeine calculation call
    campaign cane canister canteen capacity capsule car card career case cash cauldron cfc character child
    citation claim class clich clipping clooney clothe clothesbrush clotheshorse code coffee collection
    colt combination compact complaint compliment composer concept concern concert conclusion condition
    consequence container contraceptive contribution cop copy cosine cost couple courage course coverage
    coyle credit creep criterion crush culture datum day deal debate degree delivery demand derivative
    despotism detail devil dialogue difference difficulty dignity dimension discount divergent doctrine
    dope dose downtown drug duty eating eccentricity ecstasy element employment entitlement entity evidence
    examiantion example exit expenditure expense experience explanation exploration eyesight fact factor
    favour ferry figure fit flu flyer focus following food formation frame framework friend fund furniture
    galley game gay generation genius genre gesture goal good grain grasp gun hand hazard heater heifer
    hell hemorrhoid homosexual honey honor hope hormone horse hour human idea image immunosuppressor import
    impression incentive incident influence information instance integrity intention invasion investment
    job kid kidman kilometre kitten labor lack language laudanum law left lemonade lesson liberal lien
    life limit line linguist livestock load loan lot lump maker man manhour manner marsupial mask match
    math matter mean meaning medication medicine memory message middle millennium million mineral minimum
    minute misoprostol mission model moment money month muffin music name nature nazism need nothing number
    occasion offer offset omega one openness opium option order ounce outcome outta pail palm panoramic
    paradox path patience payment peak pen pension people percentage perk piece pigment pill pineapple
    pint plan plane plot point policy portion position post prawn prayer preparation principle print prize
    problem process program property proposal provider psilocybin question quetzal range rank rate razor
    reality receipt recommendation recycling reference reform reformer relationship remainder report request
    requirement reservation resource rhythm ribbon right rite road role rookie route rule safeguarding
    safety salary sample satellite scene science score script second secret sector security series servant
    set share shipment shooting sign signal situation sixth sketch skill slice slingshot slip source space
    spot stack statement statute stick story strategy street streetcar stress struggle subway suffering
    suggestion suite sum superiority supplement survivor sustainability syndrome system tablet tact tale
    talent talk taxi tea temperature term theme therapy thing title tonne toothfish traffic tragedy train
    tranquilizer tray treatment troop trooper trunk truth twister value vase virginity vitamin wallet
    water watermelon way weed week weight welfare while will wind wisdom witch woman word work wrinkle
    wrong year
  have: ab abc absenteeism accentation acceptability accessory account accumulation act address adhesive
    advice aftermath age agriculture aid airplane allele allocation ally alternative amount anaconda ancestry
    animal anion answer anthem antidote ape appliance application aquarium arc area arm armpit art aspect
    ass assassin assembling asset associate atmosphere autobiography automobile average axis baby baci
    bacon bacteria bad bag bagel balcony ballad bankruptcy barrel base basement bastard bathroom batman
    bead beak beard beaver bedrock beginning being bench benchmark bestiality bill bin biodiversity biography
    bioprospecting birthday bit bladder blade blemish blue boating bod body bonanza bonus boob book bookshelf
    bosom bottle boun bounce bowling box boyfriend bra bracelet brain brand brandy brassiere brat breakfast
    breast breath brief brood brother bubble bucket buddy budget bull bunny burger burrito burst business
    caffeine cake camp camper campsite candle canine capitalisation car carbohydrate card career carefree
    carnival carryover carving case cash cast casualty cat catch category cattle caucus cavity cemetery
    certificate champagne champion channel character charge charter cheekbone cheesecake child childhood
    choice chop chuck city clannishness clap class clause cliche climate clip clit clock clothe cnv co
    coating cock cocktail code coffee coke collar collection color colour combination combustor commissioner
    commoner communist community companion company compass competiton complexion component computation
    condition conditioning conductor confession congregation constitution consultant consummation consumption
    container content contract convenience cooler coordination coordinator copy core corker corollary
    corps cortex cosmetic cost count counterpart couple course covering cowgirl crab crack crackle credential
    credit criterion crop cross crown culture cunt cup currency current curriculum cushioning customer
    cut cycle dancing data database date datum daughter day deadline dear decoration defender deferment
    degree delegation delicacy derogation descendant desegregation design destination detail development
    device diameter diary dictatorship diet differential diffusion dime dimension dingleberrie dinner
    dinosaur directive director disc distribution distributorship ditty division doctor document dog dollar
    doubleheader dough doughnut downtown drag drainage drama draw dresser drink drone druggie drugstore
    dude dusty dynamic ear eardrum earning earthquake earwax economy edifice editorial education egg element
    email emanation emission emus end enemy energy enforcement enrollee entertainment entity entry environment
    epithet equipment equivalent establishment estrogen etching event evidence example excess exclusion
    executive existence exploitation exposition extension eyebrow face facet facility facing fact factor
    factory faculty fad fairness falafel family fat fatwa feather feature fibre fiction fidget figure
    file fill fingerprint finish fire firework firm flake flash fleamarket flesh flood floor flow flute
    food foot force forelimb form formula fortune foundation fragment frame framework franchise freckle
    friend frigerator fringe front frontier frost fu fund fur future gait game gearwheel gene generalist
    generation generator genesis genie genitalia genre george gift gin girlfriend gland glass glimmer
    glow glue glycerin good got government gown grade grandparent gravy groin groom ground grounding grower
    guard guide guideline gum gun guy hair half hallmark ham hamburger handful handle handshake harelip
    harp harvest hat head heading headquarter headquarters headroom headstart headwater heat heater hectare
    hedge helicopter hell helper hemline hereunto hgps hierarchy hip history hit hitherto hoard holding
    hole hollywood home homeownership honey hooker horizon horn hostage hound hour house how hull husband
    hype icing illumination illustration image imagery immigration importance in inception inch income
    indentation industry inevitability infant infirmary influx information infrastructure ingredient injustice
    instance institution instrument insurance integration intersection intonation introduction invitation
    ipod item jam jelly job joke k key kid kind kiss kitten l lab label lain language lantern lap latch
    latte law lawn lawyer layer layout leave leg legislation letter level lever liberalisation licence
    license life lifetime light lightness like limit line linguistic lining list litter location lot low
    luck lunch magic magnification magnitude mail majority majors-- making man management manpower manuscript
    map mark market marketer match mate material mathematician matter maximization meal mean meaning measure
    meatloaf mechanism medicine medium member message messenger method metre midterm millimetre millisecond
    mini minimum minor minute misunderstood mode model mohawk molding mole moment mommy money monitoring
    month moon moral morphine mother motion moustache movie muddling multiplicity munition murder music
    mussel name nature navel negro nephew network news newt nickname night nipple no nominee non none
    noodle nose note notebook nubbin nucleus number numeral obliquity occasion oddity off offense office
    one opening opera operetta optimum option orchard orchestra order oscar ounce out outlet outline output
    overhang overnighter oystcher p pace pack package packing pad paide paint palate pamphlet pancake
    pancetta panel pansy paper parent parka part particle partner past patent pathway patient pattern
    pea peeler peg pellet penis people percentage percocet perforation perfume perimeter period permit
    person pharmacy phone photo phrase picture pie piece pigeon pile piston pizza place planner planning
    planting platform plenty plot plumbing pocketful point policy poll pollution population porosity portfolio
    portion portrait position post pot pouch prayer predator premise prescription presence price primary
    priority process product production professional program prohibition project proliferation proof property
    prosciutto prosecution prosecutor prototype providential provision psychology punt pussy quake quality
    quantity quarter radar radicalism radius rain rainfall range ranking rapporteur rate reactor reality
    reason recipe recipient record recording red referee reference refusal reggaeton regulation regulus
    rein relative release religion remainder remedy repellent repertoire report representation representative
    reputation research reserve residence resource result retirement retread revenue revision rhythm richard
    richness righteousness ring ringing roadmap robocop robot rocket romanticism room root roughness round
    route ruin rule ruler ruth safeguard salary salmon salve sample satellite say saying scaffold scandal
    scapegoat scar scene schedule school schoolhouse scoop scratchiness screenplay screwball script scripture
    scrotum seal season seat secret section sector selection semen sensor sentimentalist septillion sequence
    sequencing series service set setup severing shadow shandling shape share shareholder shed shelter
    sheriff shinbone shocker shockwave show shred shui side sign significance single sink sitter size
    skateboard skeleton sketchbook skin skull slave slicker slope smartmouth smut snack snail sneaker
    society soda soil solas solution someplace son song sort soul sound source sow space spacecraft span
    specialist specie speciman specimen sphincter sport spot spur squall stable stack staff stage staining
    stall stand standard start statement statistic status statute step stick stock storm story storyline
    straightener strength stretch strizzoke structure stucco stuff stump stunt style sub subject subscriber
    subsidiary subtitle sum sundae superintendent supper supply surface syllable symbol system tab tag
    tail tale tampon tan tangent target taser tattoo tax tea teacher team teapot technique technology
    temperature tenet term terrace terrorist testimony testis text texture theme thereunder thermostat
    thigh thing threshold throat ticket tile time timing tinge tip tit titer title titty toilet toll tombstone
    tone tonic tool tooth topic trace track trail transcript travel treaty tree triple triumphing troop
    trotter turkey tv twin twist twosome type umbrella unaju unction undercurrent unit universe up uplift
    use vagina value variant variety vein venison ventilator ventriloquist verse version vessel vest vet
    vibrato vibrator video view villain violence visa visual vodka voice volume vote wall wand warp warrant
    washbasin water wave waver way weapon weed week weekend ween weight weightlessness werewolf whole
    whore wife wine wingspan winner witch withdrawal witness woman work workforce worm wrinkle writing
    yardstick year yun zero
  give: accuracy action advance age aging agriculture allotment alternative ammo ammunition anchor ante
    antivenom aperture appeal attitude attraction aura autograph award basis bearing benefit bill birdie
    birth biscuit bit blanche blood blueprint book break bride buck budget bullshit c caffeine card career
    case cash cattle cause certificate change chaos character charge checkbook child childhood chip choice
    chorine cinematography circumstance circus civilian clothe clue cock code color colour comedy competition
    complex complexion concentration concern constitution contemporary content contract copy core costume
    country coupler credit crop cure cut cyclorama data date datum day deal death debate debt defense
    degree democracy depth design destination detail detection determination development diamond difference
    dime dimension discount displacement distinction dolore donut drafting drink drug duration dyke echo
    effect elevation embodiment enterprise entertainment entity entry environment equivalent evidence
    example excess exclusive extract eye facade fact fantasy figure flare flavor flavour flow flux folk
    food footnote force form formula foundation four franc function fund future gain gale gangsta generation
    geographer gift gleam grade graft grain grazier grounding group handful heat hobo hold homeowner hormone
    human hunter hurt hydrochloride ideal image impediment increase individual industry inflation information
    instance interface interrelation issue jaw job kind ladder law lease legacy legume letter life light
    limitation line list loan locket lot macaroni majority man manufacturer mark match material mean measure
    measurement meatworker mechanism medal medicine member menace micelle milk mine minus minute mistake
    moment money monument motoring movement movie name nature necessity need news nickname niece note
    nuance number oar occasion one operetta origin other out outcome outlook over part pasture paycheck
    penetration penis people performer personnel picture piece pill place placebo plan playing plenty
    point poison policy position posture present pressure pretext price principal prize problem procedure
    proceed processor profession profile program project property propriety psilocybin publicity purity
    pussy puzzle pynte quality radiation range rate ratio reality reason recovery reduction reform refreshment
    registrant regulator removal representation requirement reserve resource rest result resume return
    reward rite robe role room round rule salary sample sanctity saucer scene scoop score seat secret
    sequence series set shade shape share shortcut simile slice soil soul space spacing spell spending
    spoof staining stake star stargazer status story stroller student style subject supplement supply
    surplus sustenance swiftness system taste team teamwork temptation term terrorist texture theme thing
    ticket tilling time title tone tool total trait transplant truffle undergirding unreality up use value
    variety velocity veracity veteran view visa volume volunteer walnut war warmth water weed week weight
    wing wisdom work workplace worm worth
  do: accord album amount armor attitude average bit book business career carton channel character child
    cinematography clover cocaine coke commercial consequence costume course credit crystal desperation
    disadvantage dish do drug economic effect enough environment extremism figure film folk form ghoul
    good grader gypsy hair health hectare hell hitherto hobo importance industry interest killer kind
    kombat laundry level life line look lot mechanic menage method mile moist movie mph mushroom nail
    nature nothing number o opera opposite organism over part passage patriot people persona picture plank
    portrait possibility poverty program rebel rest rhetoric right school semester servant set show shroom
    side signal skill smell society song sort sponsor stash stuff sushi talent temperature thing thriller
    trick troi unemployment up way weaken will worry youth
  get: access account act ad addict address advance adverb airplane alien allowance amount animal answer
    apostle appeal approach attempt attention autograph average bacon balance bastard bat batch beard
    beat benefit bill billing bit blight bloke blue blunt bonus boob book booty booze bounce boy boyfriend
    brace brain brand breakfast breeze broom bubble bubblegum buck buddy buffalo buffet bull bunch bundle
    burden burrito burst business butterfly cab call calorie car card case cash cattle cereal chance channel
    character check cherry chick child chip chisel chore chorus cigarette clam clarity clothe coalition
    coat code coffee coli column comin complexion complexity compromise condition conditioner conditioning
    conference connection copy cost cream credit crop cube cum cut cycle cyclone data date datum day deal
    deduction deficit degree dervish designation detail diamond dick dildo dinner diploma directory dirt
    discount distracting diversity dividend documentary dog dollar dough dressing drink drop drought drunk
    easement email end environment epidemic equation equivalency evidence excise excuse expeditioner eye
    fact fall fallout feature fee feed female fibre fin flashlight flick flight focus folk food form fortnight
    foundation freaky freshman furniture gag gear gift gill girl glory goal good grade green growth gun
    gut guy hair hamburger harness heap heart heel helicopter highlight hole home horny house idea imbalance
    indignant industry info information insurance intelligence intensity interest isotope issue jar job
    jump k karaoke kicker kid kind kit kitty knife lamb law lawsuit layer letter level lice license light
    line list living load lot luck lunch mail man marketing marriage maximum meal measure medicine message
    mileage mind minute miscreant mix model mohawk mole money mongoose monopoly monstrosity motherfucker
    move name news none notch note nothin nothing notice number nutrient nutrition offer ointment one
    opportunity order organisation pa package pair paper parity part party patch patent patience pattern
    pay pedigree penis penny people performance period personality personnel perspective phd photo pie
    pin pint place plan play plenty pole popcorn portrait possibility post power premium pressure price
    pricing privilege product production program proofing property prostitute punchline pussy quality
    question quote railroad rain rate rating reading recession record reference reform regime regulation
    relay release reliability requirement resource result retailer revenue rich rig right ringtone role
    room royalty rum rumble sailor salary sale saline saving scale scarf scene schedule scholarship score
    scouring script seaman seat security semi service shading share shelter sheriff shit shortage shorty
    show shuttle sign significance situation skill slice slingshot smirk snow soda solution source space
    spark speed spending spirit spread squad stain step story strategy strength stress stroller style
    suit suite sunlight supply suv syllable system talent tampon tattoo technology telegram tenure tequila
    term thing throw ticket time timing tone tonne traceability trip trooper turn twist umbrella underfoot
    use valet value vampire vegetation vegie vibe vibrator video visa vote vulture wage walkin wallet
    war water weave weed whisky whore will wing winner woman word working yeast yield zinc
  receive: adviser ambassador average award billing broadcast budget call cascade cash certificate channel
    charter concern contract copy data deal declination degree diet document dosage drug e effluent email
    event exchange fall file flux fund funding gift good goods grain handful image income information
    intelligence interest inventory item legitimacy letter liberty light load mail manpower meal medal
    medicine member memorandum message millimetre minimum money mover name news none notice operate order
    package placebo point portion present price prize product program property questionnaire rainfall
    report resume return revenue safety salary score secret series settler share signal similitude structure
    substitution supply tap telegram text title total urn value variety view vote wage wind work
  hold: accession administration appropriation asset atmosphere baby bat bouquet briefcase budget bugle
    card career cartridge chief chuck chunk coating communism damage deficit degree destiny dirt door
    elbow electron element end expenditure exposure family feature film foot future good grain growth
    gun han hand handgun harness head herd hostage increase industry inflation information insolence instant
    inviolate irrigator job jump kazoo knife law leash license light management marriage megalitre money
    motor office one order particle patch personnel place planking platform policy position post power
    preserver prisoner property puzzle quill rate razor record scoreless sculpture seat section share
    shovel shut sign slave smoke solidarity son speed spirit statute step stock story strip symbol system
    tail tale title tonne torch tortoise train treasure tribe truth universe wallet watch weight wisdom
  provide: accommodation account activity addition address agistment agreement algorithm allowance alternative
    amount anchor ant appeal appointment appropriation area atmosphere automobile backbone backdrop background
    base basis beauty beginning benchmark blood blueprint bomber bravado breath buffer bulk business caliber
    call candle cent character chartering civilian climate clinic clue colony combination competition
    component condition conduit contact context continuation contrast copy cost course crossing curriculum
    cushion cut data datum deadline deal deduction degree deputy design detail development diameter diet
    disposal division dna document dryer earner economy effect electricity electronic embryo employment
    energy environment equipment evidence example expansion facility fertiliser fit flavor flow foil food
    force form formula forum foundation frame framework frontage fund gap gift gigalitre government ground
    groundwork growth habitat haven headquarter home housing hunting hypothesis idea improvement increase
    indicator industry information infrastructure intake interest job junkie laugh legislation lense level
    life light lighting line link list living lubricant lunch machinery majority manner manpower margin
    market material meal mean means measure medicine mentor method milligram mine minimum model moment
    money music name need news nucleus number nutrition observer odor option outlet outline package part
    particular passage pay penalty pension people place plan platform plenty point policy pollen portion
    position power preference problem procedure processor product profile program proof prosecutor public
    quality range rate ratio reason record relation requirement resolution resource restraint result revenue
    role room safeguard sale sample saving scale scene scholarship school science score segue serviceman
    set shade share shelter signal slot socket solution source space specimen spectacle speed spur stage
    standard step strategy subject sum supply surplus surprise symbol system tale talent target telecommunication
    telling term text time timing tool total touch toughness township traffic transition up value view
    vision voice walkover water way wealth zinc
  offer: acreage agistment allocation alternative attraction basis battlefield benefit biscuit career
    character characteristic choice circumcision class classic collection colour compact complexity condition
    contagion contract contrast course cross curriculum cut deal delicacy development dialectic discount
    diver doctrine drink example experience expression fair finding food form framework future hand hazard
    how idea import intention job kilometre lodging lotion m mean menage merger model money morsel motive
    motorist myriad mystery option package partnership personnel pheasant picture place plenty point portrait
    position post premium price product program quality range rate recipe redundancy return reward roadmap
    roleplaying room scent schilling science scope search seat section selection service set shot simplicity
    skill slipper solution sound source speaker stick storytelling strike study substitute supply sweetener
    swimming term transplant use variation variety vein veteran view visual voice voucher way weed whisky
    work
  pay: allowance amount assessment assessor authority bail benefit bequest bill buck cash cent charge
    check compo cop cost counterpart cowhand deal death debt difference dollar employee excess expense
    fee fine grower guide incentive increase installment interest labor landholder level levy loan minimum
    money obligation part penalty penny policy power premium principle producer pursuant rate record rent
    rest royalty salary sale scholarship security set settlement share shit straight subsidy sum support
    tab tariff tax taxis teacher tenth total troop tuition vacation volunteer wage
  play: act alien attitude attractiveness bachelor bandit banjo baseball basketball bass behavior benefactor
    bill bowler businessman character chess clarinet commercial communist cop course creep dancer dealer
    detective dice doctor drone dude engagement factor football game geek golf grownup guido guitar guy
    hole homage hostess innocent instructor intern jazz jerk jerry jet lead lotto man mansion match message
    mobster monk movie music n note nymphomaniac o one owl performance piano poker poo position range
    record rendition risk roulette salesman saw sax saxophone scene semblance series shit shortstop show
    shrink singing situation slot soccer softball song sport stick string suzanne symbol symphony tennis
    terror tune up version video villain violin voice weatherman woman
  carry: anecdote announcement award bacteria bag bandage battle beam blue cage call cane carbine cargo
    case catcher chart clash clip comedy command communication concept concern dealer deficit development
    disclaimer discussion disease drive economy effort element evacuee explanation explosive fact film
    firearm fission gardenias good grain greatness growth gun hamburger handgun hatchling head helm horn
    idea information iota issue jar job line load mail mast meal meaning message minimum motion musket
    name opportunity orchid pack pain part passenger pemmican phase pigment pitchfork plan pollution portion
    possibility price process product profile program progress project push quest quirt receipt reference
    refreshment report result revolver rifle right scene script segment sequence share show sign skill
    sound spirit steak stephanotis stick suitcase symbol taser technology thermistor tonne trace traffic
    tray tub umbrella viewer virus wagon ward warhead waste water weapon weight wit
  run: adage advertisement aerator ambition basis beast bluff bureau business cafeteria colony company
    conditioning coolant country current dash economy end equation filling force fraction furnace government
    human life line machine mile minute momentum note nursery office part photograph pin program ratio
    reactor restaurant rogue run salary school series service show spur station store story string strip
    system tape transcript trench trip water way
  put: ability accusation adage advice affair agreement aim alternative amendment amount amplifier appeal
    application appropriation arger arm article b beat bitch blog bunch business camp cap capacity card
    cart cattle celebration cereal chamfer character charcoal chin chip clip clothe coherence combination
    competence competition concept concern consequence consideration content convict coordination cop
    country credibility crop crown crumb cum cupful currency date datum deliberation deodorant design
    detail directive discovery division dollar energy enlargement environment estimate ethanol fear figure
    finale flesh fluid fortune fox framework front function fund gain garlic gift grandchild grin growth
    guerrilla guilt gun hand hande handle harvesting head headquarters heater ho house hypothesis idea
    incident increase intellect interest issue job joke jumper kit label law legislation lesbian levy
    life limit litigant logic logo lot male man manufacturer mark matter measure message mileage mind
    money mulch name nigger none note objective opium opportunity organisation other partisanship past
    payload pea penis people person pettiness picture piece pin plan plant plasma play poison police policy
    politic pom portion position post powder power practitioner price principle priority probability problem
    processor program progress project proportion proposal prosperity prosthesis provision purpose rag
    ranch rating ray recovery reform regulation resolution review right ring rocket roundhead rumor saff
    satellite saving scalp scene scheme scholar scoop security sentence series sex shell sign signal sin
    skill slipper sneaker snowball spacer spoonful spotlight stage starch stein stock strategy structure
    subway system tape tappet taunt taxpayer teaspoonful technique technology teen testis thank theory
    thing time tit totalitarianism towel troop ugliness value violence wagon water way weight wind word
    wreath youngster zing
  face: administration adolescent alien allocation alternative amendment barrier bottleneck carver case
    challenge change charge choice chore circumstance combat competition condition conference congregation
    cost decision designer developer direction disaster discipline drought duty economy emergency entrance
    exception fact fine flight form future holder horticulture implication increase industry insurance
    irrigator issue justice level liberal life light menace mode mystery need odd opportunity out plague
    possibility pressure price problem process prospect range rate reality remnant representative responsibility
    risk salvo scenario sentence sickness situation sledding society start supply tail task terror test
    threat time urbanization venture whammy wind world year
  pose: challenge danger grave issue problem risk threat
  draw: adversary ambition ambulance attention barrymore base bond boundary bowerbird cartoon case character
    check cork criticism crowd detail diagram electricity enlargement eyebrow fang feature figure fist
    force gun illustration interest map mean monster net other outline participation patina pay paycheck
    performance picture plan play profile proportion purity remnant resource series shade sketch spot
    statement step suite supply thread treaty viewer walk will yarn
  reach: goal level point
  bear: address advertisement approach art asset bacteria basis bulk child circumstance competition concept
    cool cub curve deal effort fuck generation grandchild heat history idea image impression imprimatur
    lamb latter level load man mark mortality name nature offspring part pattern point postmark postscript
    purpose ratio ration ravage requirement resource scar share signature silence tale terrorist tiding
    title trademark tray warfare wart weight
  enjoy: act alot art article aspect autopsy beauty boating bowling breeze carving cast comedy complexity
    condition course crash determination dialogue diversion downtown drink enactment energy epic expansiveness
    festival film generation greeting hearing housing humor killing lesson level look music normalcy one
    oscar party performance personality plotting poetry produce provision quality quarrel re reduction
    ritual round routine rule sense seriousness session share show sight situation slug spectacle story
    style surplus tactic time up value view vision voice volcano way work
  feel: adrenaline affect atmosphere attitude bite burn butterfly campaign change cliche competition cooch
    coolness crumble degree draft drain engage event experience fancy flash flatness fool force goo grokking
    havoc heat hound infusion knowledge lift look matter music part pop power presence quality realization
    reverberation rightness rocking runnin scrap security shred skill slick smell spray standing stranger
    sweat sweetness tender tie touch twist vibrating wave way weight wind
  deliver: action authority baby borough broadband bulk carton code column compression credit crusher
    current cutting disease drama energy exotic explosive film fusion good grace housing indulgence information
    irony line lyric mail medicine megalitre outcome package plan prescription problem profile project
    proxy quality ration result ride run saying scene sensation share style suitcase supply tanker tension
    test thrust tonne value venom voltage work
  carry_out: hr off part portion science series slave variety vessel view will
  pursue: advance angle ballerina cause concern fountain happiness idea issue job killer line outcome
    peace poverty progress proposal prosperity r robber story technology terror terrorist way weapon
  launch: database force link one round satellite shield shuttle spacecraft system up variety
  issue: action bluff bond card certificate character contract datum directory licence no production prospectus
    resolution rule sense set share survey worth writ
  sustain: burden disbelief fighter level liberty life membership modernization mood opportunity safety
    security society spirit standard strategy strength tone tradition value
  let: act care conjugate drift drop drunkard fester flow habit none one phrase polluter power rest return
    reverence rip set show slide sprawl steam test touch tradition training vanity video weight win yourself
  possess: breadth element enzyme fibre fortification horror image magic mutation perfection preponderance
    resource signature soul system version
  perform: character life music package portion series sonatas swan tune
  strike: approach average base green impact individualist match muzzle obedience pace pole progress range
    relationship sensibility steeple target
  exercise: benefit hip infant mind reach reverence sensibility
  file: affidavit brief decree demurrer disclaimer dossier edge evidence form groove judgment return set
    story wing
  deal: adulterer business directive export faro grower interest issue matter praise problem report revolt
    situation solution statement subject thief
  achieve: aim goal objective production purpose
  lend: class criterion money resource skill
  cast: aura churchgoer comment cry dice gleam glow mind part tradition unknown veil
  stage: death hypocrisy lesson scene
  show: change effect need sign
  incur: addition blame displeasure wrath
  exert: element
  follow: advice course
  entertain: form generation viewer
  accomplish: objective purpose
  utter: stereotype
  wield: gravity
  extend: accord act action agenda analysis antennae area authority bill block breadth break choice circumstance
    communication compensation competence conflict convenience date daylight deadline debate demand desegregation
    domination effect electricity freeze frontier growth horizon idea incentive influence inquiry integration
    jurisdiction knowledge law leadership life lifeline line majority march medium method moratorium navigation
    option other pace package part pattern power principle process program progress proposal provision
    purchase range reduction relation remark remit role rule scheme scope security service sharing skill
    span status stride study supervision surveillance suspension system technique term turnpike waterway
    work
  place: abattoir action additive agreement antenna authority barbell booty bracing care ceiling character
    commentator component contestant creation culture defense detective discussion dna doctrine dot dowel
    dream embryo epicenter error experience fact factor flaxseed fluid freedman freedom hand instrumentality
    issue knowledge liquidation majority makeup marker mask message metaphysic opener opportunity outline
    painting palm party paste pattern peace piece possibility power precept premium production programme
    proposal realism reform relationship report reserve resource ring satellite skill speciman support
    system tag taking tappet template tension thank thermocouple thumb transducer tray trial volunteer
    warhead work wreath
  pass: act amendment appropriation asparagus ban barrier bill block bride budget cab care carriage charge
    check chlorine complaint conjugate counter course date demand element exam examination extension figure
    gateway generator information initiative junta landlord law legislation limit limitation line lounge
    luck male mandate mark measure meteor ml motion murder opportunity ordinance package peak plan problem
    program proposal ranch ration receptionist reduction reform relation request requirement scholarship
    screening sculpture shrine signal stage test veto way work
  lead: act advance cause change coalition congregation conspiracy course demand economy expansion flight
    force globe group grower humanity isotope jule light majority nation orchestra organisation pack parade
    party patrol people pony process project recovery service smuggler sociology speculator summit team
    texture tournament troupe work world
  experience: avalanche blessing down drag fortune going grip hive leadership marriage mate meaning mix
    none protuberance quality reality stem truth worth
  throw: administration beam bill bottle chill clothe cooter copy cum cushion difference diploma dirt
    economy effect eraser feather fire garbage hardware herring jet landau life liner match money oscar
    pantie point practice scapegoat scene shawl shield shit slushie spite stapler stockbroker suitcase
    support switch target thing tidbit trader turnout
  lay: barrel basis bill cloth conscience cost defeat egg electricity fact goad goal hold layer life load
    matter minimum off penny recommendation redundancy responsibility scene slice tie treaty vengeance
    warning wreath
  suffer: humanity pattern rib sight slave tornado vision
  undergo: job project stage torrent
  undertake: burden goal grant insurance method rate series testament
  practice: autonomy concept course democracy form goal habit harmony initiative movement part recipe
    right variation wile
  conduct: average economy electricity majority orchestra worth
  execute: alliance business figure murderer note obligation premise statement style variety warrant
  mount: accelerometer anode bandstand contact figure horse quill ram rostrum scaffold section specimen
    spindle transit while
  encounter: blend character deposit fantasy grenade intelligence interest manipulation mob need phenomenon
    question situation sledding statement temperature variety youth
  meet: challenge commitment concern cost crisis demand emergency goal need objective obligation problem
    requirement responsibility threat
  present: amendment finding plan research study work
  engage: adviser attention enterprise fortune interest job line lordship notch part party public rancher
  render: activity bunch chandelier character covenant foraging illusion mankind monomer participation
    signal
  commit: administration death dollar gigalitre idea life possession resource total troop
  submit: amendment plan
  wage: victory
  harbor: terrorist
  raise: issue problem
  perpetrate: argument
  fulfil: obligation
  fight: crime inflation
  fulfill: obligation responsibility
  stand: test
  serve: interest
idioms:
  take: advantage backseat bait biscuit bullet by+storm by+surprise cake charge cue effect exception floor
    form heart heat helm hindmost hint hold in+stride issue mickey office on+board part place rap rein
    root seat shape side sight stage stock time to+task toll
  make: bed beeline bella bone buck day dent difference end face figura fool fortune friend fun grade
    hay headline headway history inroad killing light living love mark mincemeat mockery money name off
    point room scene sense splash time up virtue wave way
  give: ahead ass berth boot crap damn ear elbow finger floor fuck ground hand head hell hoot lie rein
    rise shit shoulder slip thumb uppance vent voice way
  have: axe backbone ball blast bone clue cow edge eye finger gut hand heart mind nerve stomach word
  do: honor justice math time
  get: ass ax axe boot drift foot goat grip groove hang hell hold kick life nerve off+ground out_of+hand
    picture point rid sack to+bottom way wind
  keep: at+bay at+length chin company cool distance eye face head in+dark in+loop lid mind nose on+toe
    pace peace profile tab track under+wrap word
  lose: cool count face ground head heart marble mind nerve plot shirt sight temper thread touch track
  pay: dividend due piper price way
  play: ball card catch ear fiddle field fire fool god hardball havoc hooky host possum truant
  hold: at+bay breath candle court fire fort ground horse key line peace rein sway tongue water
  put: brake damper dent end finger foot lid on+ice on+map on+spot onus place premium spin spoke squeeze
    stop to+bed
  catch: attention break breath by+surprise drift eye fancy fire flak imagination off+guard sight wind
  break: bank cover deadlock ground heart ice leg mold mould news rank record spell stride sweat wind
  draw: blank blood fire line straw veil
  hit: bottom brake ceiling hay headline jackpot mark nail nerve note road roof sack snag spot stride
  bear: brunt cross fruit hallmark mind witness
  set: bar example eye fire foot in+stone pace precedent record sail scene sight stage tone
  come: age grip into+play light mind term to+blow to+head to+life to+sense
  turn: attention back cheek clock corner ear eye head leaf page stomach table tail tide
  pull: leg plug punch rank rug sock stop string trigger weight wool
  kick: bucket habit
  bite: bullet dust tongue
  call: attention bluff shot
  lend: ear hand
  cut: cord corner loss mustard slack to+chase tooth
  throw: caution curveball lifeline light shade shadow spanner towel under+bus weight wrench
  shed: light
  pave/lead: way
  bring: into+play to+book to+heel to+justice to+knee to+life to+light to+mind to+table
  go: against+grain down+drain mile through+motion through+roof to+dog to+length
  fall: by+wayside from+grace into+place on+ear prey through+crack victim
  jump: gun on+bandwagon queue ship through+hoop
  foot/fit: bill
  raise: bar eyebrow hackle hell roof stake
  spill: bean gut
  steal: march show spotlight thunder
  strike: chord fancy gold nerve note
  bury: hatchet
  face: music
  miss: beat boat mark point
  rock: boat
  toe: line
  pass: buck muster time torch
  save: breath day face skin
  change: gear hand mind tack tune
  cross: finger line mind path
  burn: bridge oil
  blow: cover fuse mind whistle
  bridge: gap
  clear: air deck
  stand: chance ground
  run: course gamut gantlet gauntlet riot
  tie: knot
  twist: arm
  join: force hand
  meet: eye maker match
  push: envelope luck
  carry: torch
  feel: pinch
  follow: suit
  cast: light shadow
  extend: hand
  place: finger
  lay: cornerstone foundation ghost groundwork hand
  hitch: ride
  capture: imagination
  paint: picture
causatives:
  cause: accident alarm anger anguish annoyance anxiety bleeding blindness breakdown cancer change chaos
    collapse complication concern conflict confusion controversy crash crisis damage death decline decrease
    delay depression destruction difficulty discomfort disease disruption distress disturbance drop effect
    embarrassment erosion error explosion failure fatigue fear flooding friction frustration grief hardship
    harm headache illness inconvenience increase infection inflammation injury irritation loss misunderstanding
    nausea offence offense outage outbreak outrage pain panic paralysis pollution problem reaction reduction
    resentment rise scandal shock shortage stress suffering surprise swelling symptom tension trouble
    uncertainty unrest upheaval uproar worry
  give: ability access advantage appearance appetite aptitude authority boost cancer capability capacity
    certainty chance chill clarity clout coherence cold comfort competence confidence consistency constancy
    continuity control courage credibility creep diarrhea difficulty discretion dominion dread duty efficiency
    energy expectation experience exposure faith fame familiarity feel feeling firmness flexibility freedom
    fright headache healing herpe hope idea illusion immunity impetus importance impression incentive
    independence indigestion individuality infection influence insight inspiration interest joy jurisdiction
    knowledge latitude leave legitimacy leverage liberty license mandate meaning mission momentum monopoly
    motivation nightmare notion offense opportunity option orgasm pain peace perspective pleasure poise
    possession possibility potential power privacy privilege prominence purpose rash relief reputation
    responsibility right rush safety satisfaction scare scope security semblance sense sensitivity shock
    skill spur stability std strength stress surcease sway symptom talent task thrill toughness trouble
    ulcer understanding unity urgency vertigo victory vision
  bring: benefit change chaos clarity comfort death destruction disaster disgrace fame freedom glory grief
    growth happiness harm hope improvement joy luck misery misfortune opportunity order pain peace pleasure
    pressure problem progress prosperity recognition relief ruin sadness satisfaction sense shame sorrow
    stability success suffering trouble victory
  grant: access amnesty asylum authority autonomy citizenship control custody discharge entry exemption
    extension freedom immunity independence leave liberty membership ownership power privilege right
  provide: access advantage authority autonomy benefit certainty chance choice closure comfort confidence
    continuity control efficiency enjoyment entertainment equality escape experience fascination flexibility
    freedom hope impetus incentive insight inspiration justice knowledge motivation nostalgia opportunity
    pleasure possibility privilege relief right satisfaction security skill stability strength thrill
    transparency understanding
  raise: alarm anxiety awareness concern doubt expectation fear hope interest possibility suspicion worry
  create: anxiety awareness chaos conflict confusion controversy delay demand difficulty disruption doubt
    effect excitement expectation fear feeling friction growth illusion impression incentive instability
    interest need obligation opportunity panic possibility pressure problem prosperity risk sense shortage
    stress tension uncertainty
  inflict: blow damage defeat destruction harm humiliation injury loss misery pain suffering torture trauma
    wound
  provoke: anger attack backlash conflict controversy crisis criticism debate discussion fear fury hostility
    laughter outcry outrage protest reaction resentment response riot violence war
  spark: anger backlash clash concern conflict controversy conversation crisis criticism curiosity debate
    discussion fear fury interest outcry outrage panic protest reaction revolution riot speculation unrest
    violence war
  arouse: admiration anger concern controversy curiosity desire emotion enthusiasm fear feeling hostility
    interest jealousy opposition passion resentment suspicion sympathy
  impose: ban burden constraint duty embargo limitation obligation penalty requirement responsibility
    restriction sanction
  bring_about: change collapse decline downfall improvement increase recovery reduction reform revolution
    transformation
  offer: access advantage chance dignity flexibility freedom fun glimpse hope incentive insight opportunity
    possibility potential prospect prosperity relief respite right salvation security strength surprise
  afford: access opportunity pleasure
  confer: advantage authority benefit immunity legitimacy power privilege resistance right
  generate: controversy debate demand discussion enthusiasm excitement growth interest tension
  produce: change effect feeling improvement increase reaction response sensation symptom
  trigger: attack avalanche backlash change collapse crisis debate explosion investigation memory panic
    protest reaction recession release response seizure war
  prompt: action change concern criticism debate discussion fear investigation outcry protest reaction
    response speculation
  induce: abortion anxiety change coma fear hallucination labor nausea relaxation response sleep stress
    vomiting
  inspire: admiration awe confidence devotion fear hope loyalty respect trust
  instill/instil: confidence discipline fear pride respect sense
  evoke: emotion feeling memory nostalgia reaction response sympathy
  elicit: laughter reaction response sympathy
  stir/stir_up: anger controversy debate emotion hatred resentment trouble
  incite: hatred rebellion riot violence
  ignite: controversy debate passion protest
  awaken/kindle: curiosity desire hope interest
  pique: curiosity interest
  sow: confusion discord distrust division doubt fear panic
  breed/engender: contempt distrust hostility resentment
  wreak: damage destruction devastation
  place: burden constraint duty obligation responsibility strain
  put: burden
  cast: doubt suspicion
  lend: authority credence credibility depth direction distinction freedom legitimacy likeability persuasiveness
    seriousness softness weight
  leave: impression
  strike: fear terror
  deliver: benefit certainty happiness peace scare security
  pose: difficulty obstacle
  assign: responsibility
  draw: anger laugh objection scrutiny speculation
  extend: benefit coverage opportunity privilege right
wide:
  start: affair argument business campaign career construction conversation debate dialogue discussion
    fight investigation journey life negotiation operation process production relationship search tour
    training treatment war work
  begin: affair attack campaign career construction conversation descent discussion effort investigation
    journey life negotiation operation preparation process production reign relationship search study
    talk task tour training treatment work
  keep: balance calm composure faith in+check in+contact in+custody in+motion in+order in+suspense in+touch
    on+alert pressure secrecy silence under+control under+observation under+review under+surveillance
    vigil watch
  maintain: balance capability confidence contact control defense dominance employment freedom independence
    interest lead neutrality peace policy power presence pressure production prosperity relation relationship
    responsibility service silence
  lose: ability access advantage appetite balance chance composure confidence consciousness contact control
    courage credibility desire enthusiasm faith freedom hope independence influence interest lead memory
    momentum motivation opportunity patience popularity possession power respect right sense support trust
  gain: acceptance access admission advantage approval attention confidence control entry experience fame
    freedom importance independence influence insight knowledge momentum popularity possession power prominence
    recognition reputation respect skill strength support trust understanding victory
  reach: accord agreement compromise conclusion consensus deal decision maturity settlement solution understanding
    verdict
  end: affair campaign career involvement marriage occupation partnership promotion relationship strike
    war
  come: into+action into+being into+bloom into+circulation into+collision into+conflict into+contact into+effect
    into+existence into+fashion into+focus into+force into+operation into+possession into+power into+prominence
    into+question into+service into+use into+view into+vogue to+agreement to+aid to+arrangement to+attention
    to+boil to+close to+compromise to+conclusion to+decision to+defence to+defense to+end to+fruition
    to+halt to+harm to+power to+prominence to+realization to+rescue to+rest to+standstill to+stop to+understanding
    under+attack under+control under+criticism under+influence under+investigation under+pressure under+review
    under+scrutiny under+strain under+suspicion under+threat
  take: control custody into+account into+care into+confidence into+consideration into+custody into+possession
    into+service lead possession power to+flight under+advisement under+consideration under+control under+protection
  put: at+disadvantage at+disposal at+ease at+risk in+charge in+contact in+danger in+doubt in+jeopardy
    in+motion in+order in+peril in+perspective in+practice in+question in+touch into+action into+administration
    into+circulation into+effect into+execution into+force into+liquidation into+motion into+operation
    into+perspective into+practice into+production into+question into+service into+use on+alert on+display
    on+hold on+leave on+notice on+probation on+sale on+show on+standby on+trial to+death to+flight to+rest
    to+shame to+sleep to+test to+use to+vote to+work under+arrest under+control under+pressure under+protection
    under+scrutiny under+strain under+stress under+surveillance
  bring: into+action into+alignment into+balance into+being into+compliance into+conflict into+conformity
    into+contact into+disrepute into+effect into+existence into+focus into+force into+harmony into+operation
    into+production into+question into+service into+use to+attention to+boil to+close to+completion to+conclusion
    to+end to+fruition to+halt to+notice to+power to+standstill to+stop to+trial under+control under+scrutiny
  set: at+ease at+liberty goal in+motion in+order objective to+work
  call: into+action into+being into+doubt into+existence into+question to+account to+order
  go: into+action into+administration into+bankruptcy into+battle into+business into+coma into+debt into+decline
    into+effect into+exile into+force into+hibernation into+hiding into+labor into+labour into+liquidation
    into+operation into+partnership into+production into+receivership into+recession into+remission into+retirement
    into+service into+shock into+use on+alert on+display on+offensive on+sale on+trial out_of+control
    out_of+fashion out_of+production out_of+use to+sleep to+trial to+war to+waste
  enter: administration alliance competition into+agreement into+alliance into+arrangement into+competition
    into+contract into+conversation into+debate into+dialogue into+discussion into+effect into+force into+marriage
    into+negotiation into+operation into+partnership into+relationship into+service into+talk partnership
    recession service war
  fall: in+love into+coma into+conversation into+debt into+decay into+decline into+depression into+despair
    into+disgrace into+disrepair into+disrepute into+disuse into+habit into+oblivion into+poverty into+recession
    into+ruin into+sleep out_of+favor out_of+favour out_of+use under+control under+influence under+suspicion
  get: employment foothold handle in+contact in+touch in+trouble into+accident into+argument into+conversation
    into+debt into+difficulty into+fight into+habit into+trouble out_of+control position status to+sleep
    to+work under+control
  place: at+disadvantage at+disposal at+risk in+custody in+danger in+jeopardy on+alert on+hold on+leave
    on+probation under+arrest under+control under+observation under+pressure under+protection under+supervision
    under+surveillance
  hold: in+abeyance in+captivity in+check in+contempt in+custody in+detention in+esteem in+regard to+account
  remain/stay: in+contact in+control in+custody in+effect in+force in+operation in+power in+service in+touch
    in+use under+control
  throw: into+chaos into+confusion into+disarray into+doubt into+panic into+question into+turmoil
  plunge: into+chaos into+crisis into+debt into+despair into+recession into+war
  run: into+debt into+difficulty into+opposition into+problem into+trouble
  burst: into+applause into+bloom into+laughter into+song
  break: into+applause into+laughter into+run into+smile silence
  spring/swing/leap: into+action
  slip/lapse: into+coma into+silence into+unconsciousness
  sink: into+depression into+despair into+oblivion
  fly: into+panic into+rage
  draw: to+close to+end
  grind: to+halt to+standstill
  arrive: at+agreement at+compromise at+conclusion at+decision at+understanding
  jump: into+action to+conclusion
  rise: in+rebellion in+revolt to+fame to+power to+prominence
  press: into+service
  send: into+exile into+panic
  embark: on+adventure on+campaign on+career on+journey on+mission on+project on+tour on+voyage
  commence: construction hostility negotiation operation proceeding production work
  initiate: action contact conversation dialogue discussion investigation negotiation proceeding process
    treatment
  open: debate dialogue discussion inquiry investigation negotiation talk
  launch: bid campaign career dialog effort enterprise experiment flight initiative inquiry investigation
    mission operation plan plot policy probe proceeding process program programme project race review
    search upgrade venture
  strike_up: acquaintance conversation friendship relationship
  take_up: duty employment fight residence struggle study
  resume: activity career duty journey negotiation operation production relation service study talk testing
    trade work
  continue: assistance career discussion effort fight investigation journey operation policy progress
    search struggle study support tradition work
  cease: activity hostility operation production work
  stop/halt: operation production work
  finish: course investigation job journey review study tour training work
  complete: action course investigation journey mission review study task tour training work
  break_off: contact engagement negotiation relation relationship talk
  abandon/give_up: attempt claim effort fight hope plan search
  retain: ability control independence influence ownership possession power right
  regain: balance composure confidence consciousness control independence lead power strength trust
  acquire: ability experience habit knowledge reputation right skill taste understanding
  obtain: access approval authorization consent independence permission right support
  achieve: agreement breakthrough development effect efficiency fame growth independence peace progress
    recognition reform success victory
  win: acclaim approval independence praise recognition respect support trust
  assume: command control duty leadership power responsibility role
  seize: control initiative power
  develop: ability addiction cancer capacity disease friendship habit infection interest relationship
    sense skill symptom talent understanding
  establish: connection contact control dominance relation relationship
  form: alliance bond friendship impression opinion partnership relationship
  contract/catch: cold disease flu infection pneumonia
  find: comfort courage expression relief solace solution strength success
  relinquish: claim control power right
  sustain: activity authority commitment confidence conviction development effort expansion interest pressure
    prosperity war
  forge: partnership
  adopt: approach measure policy
  renew: commitment pledge request
  redouble: effort
  take_on: role
  earn: reputation
  join: fight
  restore: confidence
classes:
  action: abandonment abolition abseiling abstention abstinence accomplishment accounting accreditation
    achievement act acting action activation activity adjournment adventure aeration aerobics airdrop
    airlift allotment animation antic application appointment apportionment apprenticeship approach archery
    arrangement arrest artifice assignment attempt automation avocation avoidance backbend backflip backpacking
    baking balancing bathing batting beachcombing behavior behaviour birdwatching bleaching blowjob boarding
    bodybuilding booking bookkeeping break breathing breeding bricklaying brushing budgeting bugging build
    bunt calibration calisthenic calisthenics calligraphy cameo camerawork camouflage campaigning camping
    canning canoeing caper capture cardio career carpentry carry carrying cartwheel carving casework casting
    catch catering catnap caving censorship centrifugation certification charting cheerleading chopping
    chore choreography classification cleaning cleansing cleanup clearance clearing cloning close codification
    compliance composing compression computing concealment concession concoction conditioning conduct
    configuration confinement construction consultancy consummation consumption containment continuance
    contracting contrivance convening cooking cooldown coordination copying coverage covering crafting
    creation crocheting cropping cultivation cutting darning debut decisionmaking decluttering decommissioning
    decorating deed deferment deletion delivery demarcation demonstration deployment deregulation designation
    designing detonation diet dieting digging diplomacy directing disarmament disassembly disguise dishwashing
    dismantling dismissal dispatch display disposal dissemination distillation distilling distribution
    diversion division documentation doing domestication doodling doze drafting dramatization dressing
    drilling drinking driving drudgery drying dumping duplication dusting dyeing eating edit editing effort
    ejaculation elaboration elimination elution embroidery employment enactment encore endeavor endeavour
    enforcement engineering engraving enlistment enrollment enterprise entrepreneurship eradication erection
    errand escapade evacuation excavation exclusion execution exercise exertion exhumation expedient exploit
    exploitation exposure extraction fabrication farming fart feat feeding fencing fielding fieldwork
    filibuster filing filming filmmaking filtering finalisation find finish firefighting firing fishing
    fixing footwork foraging forecasting formulation founding fractionation fuck fumble functioning gambit
    gamble gambling gaming gardening gimmick giving golfing governance granting grazing grinding groundwork
    grouping gymnastics habit haircut handicraft handjob handling handstand harvest harvesting haul haulage
    headstand heating herding hiding hiking hiring hobby hoeing holding homer homerun homework hoovering
    horseplay horticulture housekeeping housework hunt hunting husbandry hygiene illumination imitation
    impersonation implementation imposition improvisation inaction inclusion indexing induction indulgence
    infiltration ingestion initiation initiative insertion insistence installation insulation intake intercept
    interception intervention invention ironing irradiation irrigation issuance job jogging judo juggling
    juxtaposition karaoke karate kayaking keeping kickboxing kickoff knitting labeling labelling labor
    labour landscaping launch launching lawmaking layoff learning legislating legwork licensing lie-in
    lifting limitation liquidation living loading lobbying locking logging logistic lubrication mailing
    mainstreaming maintenance making management managing maneuver maneuvering manipulation mannerism manoeuvre
    manufacture manufacturing marking masonry masquerade masturbation matching matchmaking mating meal
    measure mending merchandising metalworking micromanagement milling mining miss mission mixing mobilisation
    mobilization modeling modelling molding mopping mountaineering moviemaking mowing mulesing mustering
    navigation needlepoint needlework nomination numbering nutrition observance occupation operating operation
    orchestration ordering organizing origami overhaul overtime pacing packaging packing pairing pantomime
    paragliding parking partition passing pastime patrol pause penance performance photography pick pilates
    pitching placement planking planning planting plastering playing plowing ploy policing polishing pollination
    portraiture positioning posting postponement practice prank precaution prep preparation presentation
    preservation prevention pricing priming printing privatisation problemsolving procedure processing
    procrastination procreation procurement production profession programing programming project projection
    promotion propulsion provision pruning publication publishing punt purging pursuit push putout quarantine
    quickie quilting radiopasteurization radiosterilization rafting raising raking ratification read reading
    reboot rebound rebuilding recapture recital recitation recourse recreation recruiting recruitment
    recycling redecoration redistribution reforestation refrigeration refurbishing registration rehearsal
    relaunch relaxation relay release relocation remodeling removal rendering rendition renovation reopening
    repainting repair repatriation repeal repeat repetition replication representation reproduction reservation
    resignation resort rest restraining restraint restriction retention retrieval rewiring rewrite ringing
    rinse rinsing ritual roleplaying rollout roundup routine rowing ruse sacrifice safeguard sampling
    sanding sanitation scheduling schoolwork scoring scour scouring scouting scrapbooking screenwriting
    scrubbing sealing seclusion segregation sending sequestration service servicing setup sewing shaping
    sharpening shave shaving shearing shielding shoot shopping shoveling shower showing shredding siesta
    sightseeing signing singing skateboarding skating sketching skit skydiving sledding sleep sleeping
    smoking snooze snorkeling snowboarding sojourn solo sorcery sowing spadework spelling spraying spring-cleaning
    sprinkling squat staffing staging staining stargazing steering step sterilization stimulation stitching
    stockpile stockpiling storage stratagem striptease striving stunt styling submission substitution
    subterfuge supper surfing surrender suspension sweep sweeping synthesis tabling taekwondo tagging
    take taking tapping targeting teamwork tidying tiling timing toil touch-up tracking transcription
    translation transposition trapping trick trucking try tune-up tuning ultracentrifugation undertaking
    undoing unloading upkeep urination usage use utilization vacuuming ventilation venture viewing volunteering
    voting wait waiting wallpapering warm-up wash washing washing-up watering waterskiing weaving weeding
    weightlifting welding whaling whittling windsurfing witchcraft withholding woodworking work working
    workload workout worship yachting yarding yoga zoning
  motion: amble arabesque arrival axel backhand backheel backstroke bang bath beep belch bellow belly-flop
    bend bleat blink blush boating boogie bounce bow bray breaststroke breath burp burpee cackle canter
    caress chase chasing chew chin-up chirp chortle chuckle clang clank clap clapping clatter click climb
    climbing clutch coming commute commuting contortion cough coughing crawl creak creep croak crossing
    crouch cruise cry cuddle curtsey curtsy dance dancing dash deadlift departure descent detour dip discharge
    dive diving dodge double-take drag draw dribble drift drive drop-kick dropping dunk embrace emigration
    entry escape excursion exodus expedition eye-roll facepalm fall feint fist-bump flight flinch flip
    flutter flying footstep foray forehand foxtrot free-throw frolic frown gait gallop gargle gasp gaze
    genuflection gesture getaway giggle glance glide glimpse glower grab grimace grin grip groan grunt
    guffaw gulp gurgle gyration handclasp handshake handspring harrumph heartbeat hiccup high-five hike
    hiss holler homecoming honeymoon honk hop howl hug humming hurry immigration inhalation jaunt jeté
    jig jog jolt journey joyride jump jumping kickflip kiss kissing kneeling knock kowtow landing laugh
    laughter layup leap leer levitation lift limp lob look looking lope lunge lurch lutz march marching
    meow migration moan mobility moonwalk motion motoring move movement murmur nap neigh nip nod nodding
    nosedive nudge obeisance odyssey ogle ollie onrush oscillation outing paddle pass passage pat peck
    peek peep penetration pilgrimage pirouette pitch plié plunge pose posture pout press-up procession
    prostration puff pull pull-up pullup pulse purr push-up pushup putt ramble rambling recoil reflex
    retreat return ride riding roam roar rocking romp rotation roundoff rumba rumble run running rush
    sail sailing salchow salute samba saunter scowl scramble screech shake shimmy shiver shriek shrug
    shudder shuffle sidestep sigh sight sighting sit-up sitting situp skid skiing skydive slam-dunk slip
    slouch slumber slurp smile smirk smooch snap snarl sneer sneeze snicker sniff sniffle snigger snoring
    snort snuffle snuggle sob somersault spasm spin splash sprint squawk squeak squeal squeeze squint
    stab stampede stand stare stay stoop stop stopover stretch stretching stride stroke stroll strut stumbling
    swallow swan-dive swerve swig swim swimming swing swipe swirl swoop takeoff tango tap tee-shot throw
    thrust thumbs-down thumbs-up tickle tilt titter toot toss touch touchdown tour transit transport transportation
    travel tread trek tremble trembling trip trot tug tumble tumbling turning twerk twinkle twirl twist
    twisting twitch u-turn vibration visit voyage walk walking waltz wandering weeping wheelie wheeze
    whimper whinny whirl whistle whoop wiggle wince wink withdrawal wobble wriggle yap yawn yell yelp
    yowl
  speech: abjuration absolution acceptance acclaim accolade account accusation acknowledgement acknowledgment
    acquittal address adjudication adjuration admission admonishment admonition advertising advice affirmation
    alert alibi allegation allocution allusion announcement annulment answer apology appeal applause approval
    argument arraignment articulation aspersion assent assertion assurance attestation authorization avowal
    ban banter begging benediction blame blessing bluff boast boo briefing broadcast broadcasting call
    castigation caveat censure chant characterization chatter cheer citation claim clamor clamour clarification
    command commandment commendation comment commentary communication commutation complaint compliment
    condemnation condolence confabulation confession confirmation congratulation consent contention correspondence
    counsel counterclaim counteroffer counterproposal countersuit criticism critique cue curse cursing
    damn declaration definition delineation demand demurrer denial denunciation depiction deprecation
    derision description diatribe dictate disavowal disclaimer disclosure discourse disparagement dispensation
    dissent dressing-down elucidation emphasis encomium encouragement endearment endorsement enquiry entreaty
    enumeration eulogy evocation exaggeration exclamation excuse exhortation exoneration explanation exposition
    expression farewell feedback fiat fib flattery forecast gag gibe glorification goodbye gossip greeting
    gripe growl guarantee harangue heads-up heckling hint homage homily hoot hum hype hyperbole impeachment
    imprecation imputation incantation incitement indication indictment injunction innuendo insinuation
    instruction insult introduction invitation jest jibe joke justification keynote kudo lament lamentation
    lecture lie litany lying mention mentioning message messaging misinformation misrepresentation mockery
    monologue nagging naming narration negation notice notification oath objection offer oration oratory
    order outburst outcry outline outpouring ovation overview paean panegyric paraphrase pardon peroration
    persuasion petition phrasing plea pledge portrayal praise prayer preach preaching prediction prescription
    pretense pretext proclamation prognosis prognostication prohibition promise promulgation pronouncement
    propaganda prophecy proposal proposition proscription protest protestation publicity pun punchline
    query question quibble quip quotation quote rant ranting rap reaffirmation reassertion reassurance
    reauthorization rebuff rebuke rebuttal recantation recapitulation recommendation recrimination reference
    referral refusal rejection rejoinder remark reminder renunciation repartee reply report reporting
    reprimand reproach repudiation request response restatement retelling retort retraction revelation
    revocation rhetoric ridicule riposte ruling rumor rumour salutation sarcasm scolding scream sentencing
    sermon shout shout-out shouting soliloquy speaking speech spiel statement stipulation storytelling
    suggestion summary summation summon summons supplication swearing talking talking-to taunt tease telling
    telling-off testimonial testimony thank threat tip tirade tribute ultimatum understatement untruth
    urging utterance valediction verdict vindication vocalisation vocalization voice vow wail waiver warning
    welcome whine whinging whisper whispering wisecrack word yelling zinger
  study: amniocentesis analysis angiogram angiography appraisal approximation arthroscopy assay assessment
    audiometry audit auditing audition audits auscultation authentication autopsy benchmarking biopsy
    bloodwork bronchoscopy calculation canvass categorisation census check check-up checking checkup chromatography
    colonoscopy colposcopy comparison computation count cross-check cross-examination cystoscopy debriefing
    deliberation derivation detection diagnosis discovery dissection divination dragnet ecg echocardiogram
    eeg ekg electrocardiogram electroencephalogram electrophoresis endoscopy estimate estimation evaluation
    exam examination experiment experimentation exploration extrapolation fact-check fluoroscopy frisk
    gastroscopy headcount identification imaging inquest inquiry inquisition inspection interpolation
    interrogation interviewing introspection investigation itemization judging laparoscopy lookout lookup
    mammogram mammography mapping measurement meta-analysis microanalysis microscopy microtomography miscount
    monitoring mri necropsy observation once-over palpation pat-down perusal poll polling polygraph post-mortem
    postmortem preview probe probing profiling proof proofreading quest questioning quiz rating read-through
    reappraisal recce reclassification reconnaissance reconsideration recount rediscovery reevaluation
    reexamination research restudy review reviewing revision scan scanning screening scrutiny search searching
    sequencing sigmoidoscopy simulation sonogram spectroscopy spirometry spot-check stakeout stocktake
    stocktaking study substantiation subtraction surveillance survey surveying tabulation tally tasting
    test testing titration tomography traceback tracing triage trial ultrasound urinalysis valuation verification
    vetting vivisection watch watching workup x-ray
  meeting: ablution accord agreement anointing arbitration armistice assembly ballot banquet baptism barbecue
    barbeque bargaining baseball basketball beatification betrothal binge bowling boxing breakfast bris
    brunch burial by-election campaign canonization carnival cavalcade celebration centennial ceremony
    championship chat chess christening circus colloquium compact competition compromise concert conciliation
    conclave conference consecration consultation contest convention conversation convocation coronation
    corroboree court-martial cremation cricket debate derby dialog dialogue dining dinner discussion doubleheader
    election encounter entertainment enthronement entombment eucharist evensong exhibition exorcism extravaganza
    fair feast festival festivity fiesta final football forum fundraiser funeral gala game gathering get-together
    gig golf hajj hazing hearing housewarming huddle inauguration interment interview investiture invocation
    jamboree libation liturgy lottery lunch luncheon marathon match matins matriculation mediation meet
    meeting muster negotiating negotiation networking novena nuptials oblation ordination orgy pact pageant
    parade parley peacemaking picnic play playoff plebiscite poker powwow premiere preselection primary
    proceeding prom puja race racing rally reburial reception reconciliation rededication reelection referendum
    regatta rematch rendezvous renegotiation requiem retrial retrospective reunion revel revelry rite
    rodeo rollcall roulette round runoff sacrament safari scrimmage seance seder seminar send-off session
    shindig shiva show sleepover soccer soiree spectacle sport spree summit symposium talk tennis thanksgiving
    tournament truce tryst vespers videoconferencing vigil vote wedding
  conflict: affront aggression airstrike altercation ambush annihilation assassination assault attack
    backlash banishment barrage bashing battering battle beat beating bickering bite blitz blockade bloodshed
    blow body-slam bombardment bombing bout boycott brawl brinkmanship brutality bust butchery caning
    capitulation chastisement chokehold chop clash coercion collision combat commotion conflict confrontation
    conquest controversy counterattack counteroffensive coup crackdown crucifixion crusade cut defence
    defense defiance demolition deportation depredation destruction detention deterrence disagreement
    discord disenfranchisement dismemberment dispossession dispute dissension drubbing duel ejection embargo
    enslavement expulsion extermination feud fight fighting flagellation flogging fracas friction fusillade
    fuss genocide gunfight gunfire gunplay gunshot hanging haymaker head-butt headbutt headlock hit holocaust
    imbroglio imprisonment incursion insurgence insurgency insurrection intimidation invasion jab joust
    kick kicking kill killing knockdown knockout lashing lawsuit litigation lockout massacre melee menace
    mudslinging mutilation mutiny obliteration obstruction offensive onslaught opposition oppression ostracism
    ouster overthrow pacification payback penalty persecution picketing pogrom polemic predation prosecution
    provocation pummeling punch punching punishment purge putsch quarrel raid rampage rebellion repression
    reprisal resistance retaliation retribution revenge revolt revolution riot rioting rivalry sabotage
    sacking salvo sanction scuffle secession shooting shot shove showdown siege sit-in skirmish slam slap
    slash slaughter smack smash sniping sortie spanking sparring spat squabble squabbling sting stir stoush
    strife strike struggle subjugation subversion suicide suppression tackle takedown terrorism thrashing
    thump tiff torture tussle unrest uppercut uprising uproar vendetta vengeance violence volley walkout
    wallop walloping war warfare whack whipping win wrangling wrestling
  offence: abduction absenteeism abuse adultery affray apostasy arson atrocity betrayal bigamy bioterrorism
    blackmail blasphemy blooper blunder booboo bootlegging breach break-in bribery bullying burglary calumny
    cannibalism carjacking cheating chicanery collusion conspiracy contravention corruption counterfeiting
    crime criminality cronyism cruelty cyberbullying cybercrime debauchery deceit deception defalcation
    defamation defection delinquency dereliction desecration desertion discrimination dishonesty disloyalty
    disobedience dissimulation double-fault ecocide embezzlement encroachment entrapment error espionage
    evasion extortion falsehood falsification fault favoritism felony femicide filicide folly forgery
    fornication foul foul-up fratricide fraud gaffe gerrymandering goof graft handball harassment heist
    heresy hijacking hit-and-run hoax holdup homicide hooliganism howler hypocrisy idolatry imposture
    impropriety inaccuracy incest indecency indiscretion inequity infanticide infidelity infraction infringement
    injustice insubordination intemperance intrigue intrusion irregularity jaywalking kickback kidnapping
    lapse larceny laundering libel littering loitering looting lynching machination malfeasance malpractice
    maltreatment manslaughter matricide misappropriation misbehavior miscalculation mischief misconduct
    misdeed misdemeanor misdemeanour misfeasance misjudgment mismanagement misstep mistake misuse molestation
    mugging murder neglect negligence nepotism noncompliance nonpayment obscenity offence offense omission
    overfishing parricide patricide peccadillo peculation perfidy perjury perversion phishing pickpocketing
    pilferage pillage piracy plagiarism poaching polygamy pretence profanation profanity profiteering
    prostitution quackery racism racketeering ransacking rape regicide robbery sacrilege scam scheming
    screw-up sedition sexism shakedown sham shenanigan shoplifting simony sin skulduggery slander slaying
    slip-up smear smuggling sodomy solecism speeding spying stalking stickup swindle tampering theft thievery
    thieving tort trafficking transgression treachery treason trespass trespassing trickery truancy tyranny
    usury uxoricide vagrancy vandalism victimisation violation wrong wrongdoing
  care: abortion accommodation acupressure acupuncture advocacy aid alleviation amnesty amputation anaesthesia
    anesthesia angioplasty appeasement appendectomy aromatherapy arthroplasty assist assistance asylum
    babysitting backing backrub benefit blow-dry bypass c-section caesarean care castration catheterization
    cauterization cesarean charity chemo chemotherapy childcare cholecystectomy circumcision clemency
    coaching colectomy colostomy conservation consolation consulting contraception counseling counselling
    cpr craniotomy cure custody debridement defibrillation deliverance detox detoxification dialysis education
    electroshock emancipation empowerment enema epidural episiotomy escort excision exfoliation facelift
    facial favor favour forgiveness gastrectomy grooming guidance healthcare help hospitality hospitalization
    hydrotherapy hypnosis hypnotherapy hysterectomy immunization immunotherapy implantation inculcation
    infusion injection inoculation insemination intubation laminectomy laparotomy lavage lesson liberation
    lifesaving ligation liposuction lobectomy lobotomy lumpectomy makeover manicure massage mastectomy
    mentoring mercy ministration mitigation nephrectomy nosejob nourishment nursing nurture outreach parenting
    patronage peacekeeping pedicure philanthropy physiotherapy prophylaxis prostatectomy protection psychoanalysis
    psychotherapy radiotherapy rearing redemption reflexology rehab rehabilitation relief remedy rescue
    resection restoration resuscitation retraining reward rhinoplasty rubdown safeguarding safekeeping
    salvage salvation schooling sedation solace splenectomy sponsorship stewardship succor supervision
    support surgery sustenance teaching therapy thyroidectomy tonsillectomy tracheostomy tracheotomy training
    transfusion transplant transplantation treat treatment tutelage tutorial tutoring upbringing vaccination
    vasectomy waxing xenotransplant
  transaction: acquisition agistment alimony allocation amortization appropriation atonement auction award
    bail bailout banking bargain barter bequest bestowal bet betting bid bidding billing borrowing bribe
    brokerage business buy buyback buying buyout charge chargeback cofinancing commerce compensation consignment
    contribution conveyance credit deal dealing deduction deposit disbursement discount divestiture divestment
    donation downpayment earning endowment exchange expenditure expense expiation export exporting expropriation
    finance financing flotation foreclosure forfeiture funding fundraising garnishment gift giveaway grant
    gratuity handout import importation indemnification indemnity inheritance insurance interchange investment
    lease leasing lending levy loan markdown marketing merger mortgage nationalisation offering outlay
    outsourcing overdraft overpayment pay payment payoff payout prepayment profit purchase purchasing
    ransom reallocation reappropriation rebate recapitalization receivership recompense refinancing refund
    reimbursement reinsurance remittance remortgage remuneration rent rental renting reparation repayment
    repossession requisition resale restitution retail retailing sale saving securitization sell selling
    settlement shareholding sharing shipment shipping spending splurge sublease sublet subscription subsidy
    supply surcharge swap takeover taxation tenancy tender tithe trade trade-in trading transaction transfer
    transshipment underpayment underwriting wager write-down write-off
  change: abdication absorption acceleration accession accretion accumulation adaptation addition adjustment
    adoption advance advancement advent agglutination aging alteration amalgamation amplification anastomosis
    appearance assimilation attainment awakening beginning betterment birth boom boost breaking breakthrough
    breakup broadening buildup burning burst cancellation carryover centralisation centralization cessation
    change changeover childbirth circulation closing closure colonisation combustion comeback commencement
    commercialization communitisation completion condensation consolidation constriction continuation
    contraction convergence conversion cooling correction corrosion cracking crystallization culmination
    cutback deactivation decay deceleration decentralisation decentralization decline decomposition decrease
    deepening deformation demobilization democratization demythologization depletion depopulation deposition
    depreciation desegregation desertification destabilisation deterioration development deviation devolution
    differentiation diffraction diffusion dilatation dilation dilution diminution disappearance disengagement
    disintegration dispersion displacement dissociation dissolution distortion diversification drainage
    dying easing electrification elevation elongation emergence emission end enhancement enlargement enrichment
    equalisation equalization escalation evaporation evolution exacerbation expansion expiration expiry
    extension extinction fermentation fertilisation fission fix flow flowering fluctuation foaming formation
    fortification fragmentation freeze freezing fusion gain gestation globalisation globalization graduation
    growth halt happening hardening harmonisation headway healing hybridisation hydrolysis improvement
    inactivation inception incorporation increase incubation industrialization inflation inflow influx
    innovation inroad integration intensification interruption involution lengthening lessening leveling
    liberalisation lowering magnification manifestation marginalisation maturation maximization mechanization
    melt melting merging metamorphosis militarisation miniaturisation modernisation modernization modification
    modulation multiplication mutation narrowing neutralization normalisation obsolescence occultation
    occurrence onset opening organification ossification outbreak outflow ovulation oxidation perpetuation
    photosynthesis polarization polymerization process progress progression proliferation prolongation
    propagation purification raise rationalisation readjustment realisation reappearance reapportionment
    rebirth reclamation reconstruction reconversion recovery recuperation recurrence redefinition redevelopment
    redistricting reduction refinement reform reformation regeneration regression regularisation reincarnation
    reinforcement reintegration renaissance renationalisation renewal reorganisation reorganization reorientation
    replacement replenishment rescission restructure restructuring resumption resurgence resurrection
    retirement reunification reversal reverse revival ripening rise saturation secretion sedimentation
    separation shift shrinkage shutdown simplification sinking slowing slump socialization softening specialization
    speciation spiral split spread spurt stabilisation stabilization standardisation standstill start
    starting stiffening stoppage streamlining strengthening subsidence success succession surge survival
    swell termination thaw tightening transference transformation transition transmutation transpiration
    trend triumph turn turnaround unfolding unification update upgrade upgrading upsurge upswing uptrend
    upturn urbanization variation victory warming weakening widening winning worsening
  harm: aberration abnormality abrasion abscess accident ache acne addiction adversity affliction agony
    ailment alcoholism alienation allergy alopecia amnesia anaemia anaphylaxis anarchy anemia aneurysm
    angina anomaly anorexia anthrax aphasia apnea appendicitis arrhythmia arthritis asphyxiation asthma
    astigmatism atrophy attrition autism backache backlog bankruptcy bellyache bereavement beriberi blackout
    blast bleeding blight blindness bloat blockage blowout bondage bottleneck breakage breakdown bronchitis
    bruise bulimia burden burn bursitis bushfire calamity cancer canker captivity carcinoma casualty catastrophe
    cellulitis challenge chaos chickenpox chill chlamydia cholera cirrhosis cold colic colitis collapse
    coma comedown comeuppance complication concussion congestion conjunctivitis constipation constraint
    contagion contamination contretemp contusion convulsion cramp crash crisis croup crunch cystitis damage
    danger deadlock dearth death debacle debility debt default defeat defect deficiency deficit deformity
    degradation dehydration delay delirium dementia demise demotion dengue depression deprivation derailment
    dermatitis desolation destitution detriment devastation diabete diabetes diarrhea diarrhoea difficulty
    dilemma diphtheria disability disadvantage disarray disaster discomfort disease disfigurement disgrace
    dishonor dishonour dislocation disorder disrepair disrepute disruption distraction distress disturbance
    diverticulitis dizziness doom downfall downside downturn drawback drought drunkenness duress dysentery
    dysfunction dyslexia dystrophy earache earthquake eczema edema electrocution embolism emergency emphysema
    encephalitis encephalopathy endocarditis endometriosis epidemic epilepsy erosion eruption exhaustion
    exile explosion failure fallout famine fatality fatigue fever fiasco fibromyalgia fibrosis flatulence
    flaw flood flooding flop flu fracture frostbite gangrene gash gastritis gastroenteritis giddiness
    gingivitis glaucoma glut goitre gonorrhea gout graze gridlock haemorrhage hallucination handicap hangover
    hardship harm hassle havoc hazard headache heartburn heatstroke hematoma hemophilia hemorrhage hemorrhoid
    hepatitis hernia herpe herpes hindrance hitch homelessness humiliation hunger hurdle hurt hypersensitivity
    hypertension hypertrophy hypoglycemia hypothermia hypothyroidism ignominy ill illiteracy illness imbalance
    immobility immunodeficiency impairment impasse impediment imperfection impetigo incapacity incident
    incontinence inconvenience indigestion indignity infarct infarction infection infertility infestation
    inflammation influenza injury insanity insecurity insomnia instability isolation itch itching jaundice
    jeopardy jetlag joblessness ketosis laceration lack lag laryngitis leak leakage leprosy lesion leukaemia
    leukemia loss lumbago lupus lymphoma madness maladjustment malady malaise malaria malfunction malignancy
    malnutrition malocclusion mania mastitis mayhem measle measles melanoma meltdown meningitis mesothelioma
    mess microcephaly migraine misadventure miscarriage misery misfortune mishap mononucleosis mortality
    mumps myeloma myocarditis myopia narcolepsy nausea necrosis nephritis neuralgia neuritis neurosis
    nightmare nosebleed nuisance numbness obesity obstacle ordeal osteoporosis otitis overcrowding overdose
    overload oversupply overweight overwork pain palpitation palsy pancreatitis pandemic paralysis paraplegia
    pellagra peril peritonitis perturbation pharyngitis phlebitis pitfall plague pleurisy plight pneumonia
    poisoning polio pollution poverty pratfall predicament preeclampsia pressure privation problem prolapse
    psoriasis psychosis puncture quake rabie rabies rash ravage recession redundancy reflux relapse retardation
    rheumatism rift ringworm risk rosacea rubella ruin rupture sarcoma scabies scald scandal scarcity
    schizophrenia sciatica sclerosis scoliosis scourge scrapie scratch scurvy seizure sepsis septicemia
    servitude setback shingles shipwreck shock shortage shortcoming shortfall sickness sinusitis slavery
    smallpox snag snakebite spill spillage spoilage sprain stagnation stalemate starvation std sterility
    stiffness stigma stillbirth stomachache strain stress stupor suffering suffocation sunburn sunstroke
    swelling symptom syndrome syphili syphilis tachycardia tendinitis tendonitis tetanus thrombophilia
    thrombosis tinnitus tiredness tonsillitis toothache torment tragedy trauma tremor tribulation trouble
    tsunamis tuberculosis tularemia tumor tumour turbulence turmoil typhoid typhus ulcer unemployment
    upheaval vertigo vomiting wastage weakness wear whiplash wipeout woe wound
  feeling: admiration affect affection agitation alarm amazement ambition ambivalence amusement anger
    angst anguish animosity annoyance anticipation antipathy anxiety apathy appetite appreciation apprehension
    ardor arousal aspiration astonishment avarice aversion awe bewilderment bitterness bliss boredom calm
    catharsis chagrin claustrophobia comfort compassion complacency compulsion concern confidence confusion
    consternation contempt covetousness craving craze crush curiosity deference dejection delectation
    delight desire despair desperation despondency devotion disaffection disappointment disapprobation
    disapproval discontent discouragement disdain disfavor disgust disillusionment disinclination disinterest
    dislike dismay displeasure disregard disrespect dissatisfaction distaste distrust doubt dread dream
    eagerness ecstasy elation embarrassment emotion empathy enchantment enjoyment enmity enthusiasm envy
    esteem euphoria exaltation exasperation excitement exultation fancy fascination fear feel feeling
    felicity fervor fetish fondness foreboding frenzy fright frustration fulfillment fun furor fury gaiety
    gladness glee gloom goodwill gratification gratitude greed grief grievance grudge guilt gusto happiness
    hate hatred heartbreak hesitancy hilarity hope hopelessness horror hostility hysteria impatience impression
    impulse inclination indifference indignation infatuation inhibition instinct interest intolerance
    irritation jealousy jitter joy letdown lethargy libido like liking loathing loneliness longing love
    lust malice melancholy merriment mirth misgiving mistrust mood morale mortification motivation mourning
    need nervousness nostalgia obsession optimism orgasm outrage pang panic paranoia passion patience
    patriotism penchant perplexity pessimism phobia pique pity pleasure preference premonition preoccupation
    pride qualm rage rancor rapture regard regret rejoicing relish reluctance remorse repentance repugnance
    repulsion resentment respect restlessness reverence revulsion sadness satisfaction scare scepticism
    scorn sensation sensibility sentiment serenity shame solicitude solidarity sorrow spite surprise suspense
    suspicion sympathy tantrum temper temptation tenderness tension terror thankfulness thirst thrill
    trance tranquility trust twinge uncertainty unease uneasiness unhappiness unwillingness urge veneration
    want weariness whim willingness wish wonder worry wrath xenophobia yearning zeal zest
  thought: abstraction acquiescence afterthought aim assumption attention attitude awareness belief bias
    brainwave certainty choice cognition cognizance comprehension concentration conception conceptualization
    conclusion conjecture conscience consciousness consensus consideration contemplation conviction credo
    creed cynicism decision delusion design determination disbelief epiphany expectancy expectation experience
    expertise faith fallacy familiarity fantasy finding fixation flashback focus foresight forethought
    generalisation generalization goal grasp guess heed hesitation hunch hypothesis idea ideal idealism
    idealization ignorance illusion image imagination indecision inference inkling insight inspiration
    intent intention interpretation intuition judgement judgment knowledge meditation memorization memory
    mentality mindset misconception misconstruction misinterpretation misreading misunderstanding motive
    notion objective opinion orientation outlook overestimation oversimplification perception perspective
    pipedream plan policy preconception prejudgement prejudice presumption presupposition prevision purpose
    rationale rationalization realization reasoning recall reckoning recognition recollection reflection
    remembrance reminiscence resolution resolve rethink retrospect schedule scheme selection sense sensing
    skepticism solution speculation stance standpoint strategy superstition supposition surmise tactic
    target tenet thesis think thinking thought unawareness understanding view viewpoint vision visualisation
    visualization volition will
  power: ability access accountability admittance advantage aptitude ascendancy authorisation authority
    authorship autonomy birthright calling candidacy capability capacity chairmanship chance citizenship
    clairvoyance clout commitment competence competency control copyright derogation discretion dominance
    domination dominion duty easement editorship eligibility entitlement exemption firepower flair foothold
    freedom headstart hold immunity impunity inability independence invulnerability jurisdiction knack
    lead leadership leeway leverage liability liberty lien literacy mandate mastery membership might monopoly
    necessity obligation occupancy omnipotence onus opportunity option ownership parole permission permit
    possession possibility potential potentiality power predominance prerogative presidency priority privilege
    probability probation proficiency proprietorship prospect prowess qualification reach reign remit
    reprieve requirement responsibility right say seniority skill sovereignty suffrage supremacy sway
    talent task tenure title trusteeship veto vocation
  relation: absence accompaniment accordance acquaintance adherence affiliation affinity alignment allegiance
    alliance analogy antagonism asymmetry attachment attendance attraction balance bearing belonging bond
    bonding brotherhood camaraderie cause ceasefire closeness coexistence cohesion collaboration communion
    companionship compatibility complementarity complicity comradeship concurrence condition conformance
    conformity congruence conjunction connection consanguinity consequence consonance contact contradiction
    contrast cooperation correlation courtship dependence dependency detente dichotomy difference discontinuity
    discrepancy disharmony disparity dissonance distinction disunity divergence divorce détente effect
    engagement equality equilibrium equivalence equivalency estrangement fellowship fit flirtation friendship
    function harmony impact impetus implication incentive incongruity inconsistency inequality inferiority
    influence interaction intercourse interdependence interference intermarriage interplay interrelation
    interrelationship intimacy involvement kinship liaison likeness link linkage marriage matrimony misalignment
    mismatch nearness overlap parallelism parity participation partnership peace pertinence precedence
    precondition presence primacy proximity ramification rapport rapprochement reaction reciprocity relation
    relationship relevancy reliance repercussion resemblance resonance result role romance seduction similarity
    similitude solitude stake superiority symbiosis symmetry synergy togetherness transmission unanimity
    unison unity variance wedlock
  quality: absurdity abundance acceptability accessibility accuracy acidity adaptability adequacy adroitness
    advisability affluence aggressiveness agility alacrity alertness allure altruism ambiguity anonymity
    aplomb applicability appropriateness arrogance artistry attentiveness attractiveness audacity authenticity
    availability awfulness awkwardness badness beauty belligerence benevolence bigotry bluntness boldness
    bravado bravery bravura brevity brightness brilliance caliber callousness calmness candor carefulness
    carelessness caution characteristic charisma charm chastity childishness chivalry civility clarity
    cleanliness cleverness coherence coldness competitiveness completeness complexity composure compulsivity
    condescension conductivity confidentiality connotation consistency constancy continuity convenience
    coolness correctness courage courtesy cowardice craftsmanship creativity credibility credulity cunning
    curvature daring decency decisiveness decorum dedication demeanor depravity desirability detachment
    diffidence dignity diligence directness discipline disposition diversity dogmatism duplicity durability
    dynamism earnestness ease eccentricity effectiveness efficacy efficiency egotism elasticity elegance
    eloquence eminence employability emptiness endurance enormity equanimity excellence exclusiveness
    existence expansiveness expediency exuberance fairness fame fanaticism feasibility feature ferocity
    fertility fidelity finality firmness fitness flatness flavor flavour flexibility fluency foible foolishness
    forgetfulness forte forthrightness fortitude fragility frailty frankness freshness friendliness frivolity
    frugality fullness futility gall gallantry generosity gentility gentleness glamor glamour glory goodness
    grace grandeur gravity greatness guile gumption hallmark haste health helplessness heroism homogeneity
    honesty honor honour horsemanship humility humor humour idleness illegitimacy immediacy immorality
    immortality impartiality importance impotence impudence inadequacy incoherence incompetence individuality
    inefficiency ineptness inertia inexperience ingenuity inhumanity innocence insolence insouciance instrumentality
    integrity intellect intelligence intensity intransigence invisibility irony irresponsibility irreverence
    kindness legality legitimacy levity liberality likeability likelihood liveliness longevity loveliness
    loyalty lucidity luck luster magnanimity magnetism magnificence majesty marksmanship masculinity maturity
    meaning meanness merit mettle moderation modesty momentum monotony morality musicianship mystique
    naivete naivety neutrality normalcy notoriety nudity obedience objectivity obscurity openness optimality
    originality overtone palatability panache partisanship peculiarity pep perfection permanence permeability
    perseverance persistence personality persuasiveness pettiness piety plasticity playfulness poignancy
    poise polarity politeness popularity potency practicality precision predictability predisposition
    pregnancy preparedness prestige prevalence privacy probity productivity professionalism profitability
    profundity prominence promptness propensity proportionality propriety prosperity prudence purity quality
    quirk radiance rapidity rationality reactivity readiness realism recklessness relevance reliability
    remoteness reputation resilience resiliency resourcefulness respectability responsiveness richness
    righteousness rigidity rigor rigour roughness ruthlessness safety salesmanship sameness sanctity sanity
    savagery savvy secrecy security selfishness selflessness sensitivity sensuality sentimentality seriousness
    severity showmanship significance silence simplicity sincerity slowness smoothness smugness snobbery
    sociability softness solidity solvency sophistication soundness specificity spirituality splendor
    spontaneity sportsmanship stability stamina standing stardom statesmanship stature steadfastness steadiness
    stealth stillness stoicism strength strictness stubbornness stupidity style subsistence subtlety sufficiency
    susceptibility sustainability sweetness swiftness tact tardiness taste temerity temperament temperance
    tenacity tendency texture thickness thoroughness thoughtfulness thrift timeliness timidity tolerance
    toughness toxicity traceability trait tranquillity transparency trustworthiness ugliness uniformity
    uniqueness universality unpredictability unreality urgency usefulness utility vagueness validity valor
    value vanity vehemence veracity versatility verve viability vibrancy viciousness vigilance vigor vigour
    virginity virility virtue virtuosity virulence viscosity visibility vitality vivacity volatility vulnerability
    wakefulness warmth weirdness welfare wellbeing wickedness wisdom wit workmanship worth
  text: abstract adage adjective advertisement agenda album allegory amendment anecdote annal anthem art
    article artwork autobiography autograph ballad ballet bibliography bill bio biography blockbuster
    blog blueprint book booklet brief brochure bulletin calendar canon caricature carol cartoon catalog
    catalogue certificate chapter chart charter chord chronicle classic clause clip clipping code collage
    comedy commercial compilation composition concerto constitution contract copy corpus credential curricula
    curriculum database debenture decree diagram diary dictionary dictum diploma directive directory ditty
    document documentary dossier draft drama drawing duet edition editorial email epic epilogue essay
    excerpt fable farce fiction file film flick footage footnote fresco frieze gospel graffiti graph guideline
    heading headline hymn illustration index inscription jazz journal law leaflet ledger legend legislation
    letter lettering licence license list listing literature log logo lyric madrigal magazine mail manifesto
    manual manuscript map mashup masterpiece melodrama melody memoir memorandum menu montage motto movie
    music musical myth narrative news newsletter newspaper noir nonfiction note noun novel opera operetta
    opus ordinance original oscar overture page painting pamphlet paperwork paragraph parody passport
    patent periodical photo photograph phrase picture plot poem poetry porn pornography portrait postcard
    poster preamble print profile programme prologue pronoun prose prospectus protocol proverb puzzle
    questionnaire receipt recipe record recording refrain register registry regulation reissue remake
    resume rhyme riddle saga satire saying screenplay script scripture sculpture sentence sequel signature
    sitcom sketch slogan software song sonnet soundtrack specification spoiler statute story storyline
    subplot subsection subtitle symphony synonym synopsis tale telegram testament text textbook thriller
    timetable transcript travelogue treaty trilogy tune valentine vaudeville verb verse version video
    vignette visa voucher warrant watercolor website weekly western wording writ writing
  abstract: abeyance accent acoustic acquis actuality additionality additive adverb affair aftermath agribusiness
    agriculture alchemy algorithm alpha alternative anachronism analogue anatomy ancestry anthropology
    antithesis apartheid aquaculture arc archaeology architecture arithmetic aroma array aspect assemblage
    asset astrology astronomy astrophysic athletic attribute audio aura aviation axis backdrop background
    basic basis behalf benchmark biodiversity biology biosecurity biotechnology blackness blank blend
    boon botany bound brand broadband brown bullshit buzz capitalism case category cgi channel chemistry
    chronology church cinema cinematography circuit circumstance civilisation civilization clade clich
    cliche climate climax clue cluster codecision coincidence collection colonialism color colour combination
    combo comitology commonplace communism complement complexion component con concept conformation conservatism
    constant content context contingency contour contrary coordinate cornerstone corollary countenance
    counterpoint course crimson criterion crux cult culture currency curve custom cycle dark darkness
    data datum democracy denomination derivative despotism destiny detail deterrent dialect dialectic
    dictatorship diction differential dimension direction divide divinity doctrine dogma domain dynamic
    dystopia echo eclipse ecology economy ecosystem ego element embodiment ending energy enigma entirety
    entity environment epicycle epithet equation equity equivalent essence essential establishment etcetera
    ethic ethos evangelism event evidence evil example exception extreme extremism facet fact factor fad
    fascism fashion fate federalism field figure fishery flourish fluorescence flux folklore footing force
    fore forestry form formality format formula formulae fortune foundation framework franchise fundamental
    future gamma gamut gap gender generality genetic genre genus geography geology geometry gist glimmer
    glow good grade grammar gravitation grid guise gymnastic handwriting hell heredity heritage hierarchy
    high highlight history homosexuality hotline housing hue humanism icon identity ideology idiom imagery
    imperative imperialism incarnation indicator individualism inducement industry infinity inflection
    information infrastructure initial input instance intangible interface internet intonation isolationism
    issue jargon jist journalism justice kenning kind language layout legacy level liberalism lieu life
    lifestyle limit line lineage livelihood logic loop loophole lore low lure luxury magenta magic mainstream
    make makeup manhood manner mark market marvel materialism math mathematic matrix matter mean means
    mechanism media medium metabolism metaphor metaphysic metaphysics meteorology method microcosm milestone
    milieu militarism mimesis mind miracle mix mode model modernity modifier moral moratorium morphophonemic
    motif multiplicity must mystery mysticism mythology name nanotechnology nationalism nationality nature
    network neutralism niche nickname nomenclature none nonsense norm nothing novelty nuance nude oblivion
    oddity one operand opposite optic origin orthography other outcome oval panorama paradigm paradox
    parallel parameter parenthood part particular patchwork paternalism pathology pattern pedigree persona
    personification phenomena phenomenon philosophy phonology physics physiology plus point politic polynomial
    pop portfolio position post precedent precept precursor prelude premise prerequisite principle program
    property protectionism providence proxy psyche psychiatry psychology racket radicalism radioactivity
    rank rarity rate rationalism reality reason redtape regime relativity religion repertoire repertory
    requisite resource resultant rhythm rule sake salinity scale scenario scene science scoop scope secant
    secret segment self semblance sequence series set sex sexuality shape shipbuilding shocker shortcut
    showcase sign signal sine single situation slack slapstick slot smut socialism sociology sort source
    spacing specialty species spectra spectrum spirit standard state statehood statistic status stead
    stereotype stimulus streak structure subject subsidiarity subspace subsystem subtype supernaturalism
    syllable symbol symbolism syntax system tang tangent tangle tech technicality technique techno technology
    telecommunication telecommunications template tempo tense term terminology theme theology theorem
    theory threshold tier token tone topic topography totalitarianism tourism trace trademark tradition
    triangle truth type undercurrent unknown upshot utopia vacancy vacuum vantage variable variant variety
    vector vertex vestige vibe vice vintage visual vocabulary vogue void voodoo vowel wake way white whole
    xenotourism
  thing: abalone abdomen acacia accelerator accelerometer accessory ace acetate acetone acid acrylic adhesive
    aerator aerosol agglutinin air aircraft airplane airwave airway albumin alcohol algae alkaloid alligator
    alloy almond altar aluminum alveoli ambulance ammo ammunition amplifier amylose anaconda anchor anchovy
    animal ankle anode ant antelope antenna antennae antibiotic antibody antidote antigen antioxidant
    antique ape aperture apparatus appestat apple appliance apron arch argon arm armament armchair armor
    armpit arrow arsenal arsenic artefact artery arthropod artillery asbestos ash ass asteroid atmosphere
    atom attire auto automobile avalanche avocado axe axle azalea baboon back backbone backpack backside
    bacon bacteria badge bag bagel baggage bale ball balloon banana bandage banister banner barb barbell
    barge bark barley barrel barricade barrier basket bass bat bathtub baton batten battery bayonet beacon
    bead beak beam bean bear beard beast beaver bed bedding bedrock bee beebread beef beer beetle bell
    belly belt bench benzene berry beverage bicycle bike bile billboard bin biodiesel biofuel biomass
    birch bird birdie biscuit black blackboard bladder blade blanket blaze bleacher blemish blind blister
    blizzard block blood bloodstream bloom blossom blot blower blue blueberry boa boat body boil boiler
    bolt bomb bomber bone bonfire boob booby bookshelf booster boot booty booze bosom bottle bough boulder
    bouquet bourbon bovine bowerbird bowl box boxcar bra brace bracket brain brake branch brandy brass
    bread breast breed breeze brew brick bridge brim bristle bronchiole bronze brood brow brush bubble
    bucket buckle buckskin bud buffalo buffer buffet bug bulb bulge bull bullet bulwark bumblebee bump
    bumper bun bundle bunk bunny burger burner burrito bus bush butt butter butterfly button butyrate
    byproduct cab cabbage cable cadaver cadmium caffeine cage cake calcium calf camel camera can candle
    candy cane canine canister cannon canoe canola canopy canvas cap capacitor cape capsule car caravan
    carb carbine carbohydrate carbon carcass card cardboard cargo carp carpet carriage carrot cart carton
    cartridge cat catalyst catheter cathode catkin cattle cauldron cavity ceiling celery cell cellulose
    cement ceramic cereal chain chair chalk champagne chandelier charcoal chariot checkbook cheek cheekbone
    cheese chemical cherry chest chestnut chicken chili chimney chimp chimpanzee chin chine chip chisel
    chloride chlorine chocolate cholesterol chrome chromium chromosome cider cigar cigarette cinder circle
    citrus clam clamp claws clay cleavage cloak clock clod clone clot cloth clothe clothing cloud clove
    clover clump coal coat coating cobalt cobra cocaine cock cockroach cocktail cocoa coconut cocoon cod
    coffee coffin coil coin coke coli collar colon coloring colt column comb combine combustor comet commodity
    compass compost compound computer concentrate concrete conditioner condom cone conjugate console constellation
    constrictor container contours contraceptive conveyor cookie coolant cooler copper coral cord core
    cork corkscrew corn corpse cortex cosmetic costume cotton cottonseed couch counter coupler cover cow
    crab crack cracker cradle craft crap crate cream creamer creature creeper crest crib critter croc
    crocodile crop cross crow crown crucifix crude cruiser crust crutch crystal cub cube cum cunt cup
    cupboard curb curl current curtain cushion cutter cyanide cyclone cyclotide cylinder cypress cyst
    cytokine dairy daisy daylight debris decor decoration deer delicacy deluge deodorant desk dessert
    destroyer detector detergent deuterium device diamond diaper diaphragm diazinon dice dick die diesel
    dildo dingo dinosaur dioxide dioxin dipole dipper dirt disc dish disk divan dna dodo dog doll dolphin
    dome donkey donut door dope dot dough dove dragon drain drapery draught drawer dreg dress dresser
    drill drink drip drizzle dromozoa drone drop drug drum dryer duck duct dumbbell dung dust dvd dynamite
    eagle ear earring earwax easel eel effluent egg elbow electricity electrode electron electronic electronics
    elephant elevator ellipsoid elm embryo emerald engine envelope enzyme epiphysis equine equipment eraser
    ethanol ewe exhaust exhibit explosive extract extremity eye eyeball eyebrow eyelid fabric facade face
    faece fake falcon fat feather feed feeder feedingstuff fence fender ferry fertiliser fertilizer fetus
    fiber fibre fig filament filling filly filter fin finch finger fingernail fingerprint fingertip fire
    firearm firecracker fireplace firework fish fist fixture flag flake flame flannel flare flash flashlight
    flask flea fleece flesh flipper flock floorboard flooring flora flour flower fluff fluid fluoroquinolone
    fly flyer foam fodder fog foil fold foliage food foodstuff foot forage forearm forefinger forehead
    fork fossil fountain fox fragment fragrance frame frankfurter freezer freight freighter freshwater
    fridge frill frog frost fruit fry fuel fume fungus fur furnace furnishing furniture furrow fuse gadget
    gage gale gallium garb garbage garlic garment gas gasket gasoline gate gauge gear gel gelding gem
    gene generator genitalia genome germ germanium gin ginger glacier gland glare glass glaze gleam glider
    glitter globulin glove glue glycerine goat gold goose gorilla gown grain grape grapevine graphite
    grass grasshopper grate gravel gravy gray grease green grenade grey grill grinder grit grocery groin
    groove groundhog groundwater grub guidepost guitar gum gun gust gut gyro hail hair hairdo hairstyle
    ham hamburger hammer hammock hamster hand handbag handgun handkerchief handle hardware harness harvester
    hat hatch haunch hawk hay haze head header headlight headphone heart hearth heat heater hedge heel
    helicopter helium helm helmet hem hen herb herbicide herd heroin hide hilum hinge hip hive hog hole
    holster honey honeybee hood hoof hook hoop hopper hopple hormone horn horse horseback hose hosse hound
    hulk hull humidity humpback hunk hurricane hybrid hydride hydrocarbon hydrochloride hydrogen hyena
    hymen hypothalamus icbm ice iceberg icing ignition implant implement impurity incense ingredient inhibitor
    ink insect insecticide insert instrument instrumentation insulin intensifier intercom intestine iodide
    iodine iodotyrosine ion iron isotope item ivory jack jackal jacket jam jar jaw jean jeep jelly jerky
    jet jewel jewelry joint jowl jug juice junk kangaroo keel keelson keratin kernel kerosene ketchup
    kettle key keyboard kidney kit kite kitten knee knife knob knot knuckle koala label lace ladder lamb
    lamp lance landau landmine landslide lantern lap lapel laptop lard lark larvae laser lash latch laundry
    laurel lava layer leaf leash leather ledge leftover leg legume lemon lens lense lettuce lever lid
    lifeboat lifeline light lighting lightning lilac limb lime limousine linen liner lining lion lioness
    lip lipstick liquid liquor litter liver livestock lizard load loader loaf lobe lobster lock locker
    locust loin loom loot lotion loudspeaker lubricant luggage lumber lump lung lupin machine machinery
    maggot magnet magnolia mahogany mailbox maize malt mammal mango manifold mannequin manometer mantel
    mantle manure maple marble mare marijuana marker maroon marrow marsupial martini mask mast mat material
    matzoh mayonnaise meat medal medication medicine melon membrane memento memorial merchandise mercury
    merino metabolite metal metamaterial meteor meteorite methane methanol micelle microbe microchip micrometeorite
    microorganism microphone microscope microwave milk mineral miniature mink mint mirror missile mist
    mite mixer mixture mobile moisture mold mole molecule monacle monitor monkey monomer monsoon monster
    monument moon moonlight moose morsel mortar mosquito moss moth motor motorbike mould mound mount mouse
    mouth mouthpiece mucosa mud mug mulch mule mummy munition muppet muscle mushroom musket mussel mustache
    mustard mutton muzzle nail nanomaterial nanoparticle nanowire napkin narcotic navel neck necklace
    nectar needle neocortex neon nerve nest net neurone neutron neutrophil nickel nipple nitrogen noise
    nose nostril notch notebook nozzle nucleus nugget nut nutmeg nutrient nutshell oak oats obelisk object
    octopus odor odour oil oilseed olive omelet onion ooze opener opium orange ore organ organism ornament
    otter outboard outfit outrigger oven overall overcoat owl oxen oxide oxygen oyster ozone pack package
    packet pad pail paint pajama palate palette palm pan pancake panda pane paneling pansy pant panther
    paper parasite parasol parcel parrot particle pasta paste pastry patch pate pathogen paver paw pawn
    pea peach peacock peanut pear pearl peat pebble pedal pedestal pee peg pegboard pellet pelt pen pencil
    penguin penis pennant pepper peptide perfume pest pesticide pet petal petrol petroleum pharmaceutical
    phone phonograph phosphate phosphor phosphorus photocathode photoreceptor piano pickle pickup pie
    pig pigeon pigment pike pill pillar pillow pimple pin pine pineapple pipe pipeline piping pistol piston
    pixel pizza plane planet plank plant plaque plasma plaster plastic plate platform platinum pleura
    plow plug plumbing plume plutonium plywood pocket pocketbook pod pointer poison pole polish pollen
    pollock pollutant polyester polyether polyethylene polymer polyphosphate polystyrene pony poo poop
    popcorn poppy pore pork possum pot potassium potato pottery pouch poultice poultry powder prawn predator
    present prey primate printer prion prize processor produce product prop propeller prostate protease
    protein proton prototype protozoan pseudophloem psilocybin pulley pulp pulpit pulsar pump pup puppet
    puppy purple purse pussy pyramid python quill quilt quirt rabbit rack radar radiation radiator radio
    radiocarbon radish raft rag rail railing rain rainbow rainfall rainstorm raisin rake ram ramp rat
    rattle rattlesnake ray razor reactor receiver receptor recorder red redwood reel reflector refreshment
    refrigerator rein relic remain remnant remote repellent reptile reservoir residue resin resistor retardant
    revolver rfid rib ribbon rice rifle rig rim ring ringer rip ripple roach roadblock roast robe robot
    rock rocker rocket rod rodent roll roller roof rooster root rope rose rostrum rotor row rubber rubbish
    rubble rug rum rust sac sack saddle sailboat salad salami saline saliva salmon salt salve sample sand
    sandal sandwich sash satellite satin sauce saucer sauerkraut sauropod sausage saw sax saxophone scabbard
    scaffold scaffolding scallop scalp scanner scar scarecrow scarf scent scoreboard scrap screen screw
    scrub scum sea seabird seafood seal seam seashell seat seaweed sedan sediment seed semen semiconductor
    sensor septum sera serotonin serpent serum servo sesame sewage sewer shackle shade shading shadow
    shaft shaker shampoo shark shawl shear sheep sheet shelf shell shellfish sherry shield shingle ship
    shirt shit shockwave shoe shotgun shoulder shovel shred shrimp shrub shunt shutter shuttle sieve silhouette
    silicon silk silver sink siren skeleton ski skiff skin skirt skull skywave slab slate sleeve slice
    slick slide slipper slit sludge slug sluice smell smog smoke snack snail snake snapper sneaker sniffer
    snow snowball snowfall soap sock socket sod soda sodium sofa soil sol solder solid solvent sombrero
    sonar sore sorghum sound soup souvenir soy soybean spacecraft spacer spaceship spacesuit spade spaniel
    spark spear specie speciman specimen speck sperm spice spider spike spindle spine spire sponge spoon
    spore spotlight spray springer sprinkle spur squall squid squirrel stag stain stair stallion stamp
    staple star starch starship statue steak steam steel steeple steer stem stereo stern steroid stew
    stick stimulant stitch stock stockade stocking stomach stone stool stopper storm stove strand stratum
    straw strawberry stray stream streetcar string strip stripe stroller strychnine stub stucco stud stuff
    stump styrene sub submarine substance substrate sud sugar sugarcane suit suitcase sulfur sun sunlight
    sunshine sunspot supernova supernovae supplement surf surface sushi swan swarm sweat sweater sweatshirt
    switch swivel sword syrup tab table tablespoon tablet tack tag tail tampon tank tanker tape tapestry
    tappet tar tattoo taxi tea tear teaspoon tee tektite telegraph telephone telescope television tent
    tentacle tequila terrier testicle testis testosterone tetrachloride textile thermocouple thermometer
    thermostat thigh thing thorn thread throat throne throttle thumb thunder thunderstorm thyroid thyroxine
    tick ticket tide tie tiger tile timber timer tin tire tissue tit titanium titty toad toast tobacco
    toe tomato tombstone tongue tonic tool tooth toothbrush toothpaste torch tornado torquer torrent torso
    tortoise towel toxin toy tractor traffic trailer train tranquilizer transducer transmitter transom
    transporter trap trash trawler tray treasure tree trigger trilobite trim trimming tripod trolley trophy
    trough trouser truck truffle trumpet trunk truss tsunami tub tube tubing tulip tuna turbine turf turkey
    turpentine turtle tusk tweed twister typewriter tyrannosaur tyre ultraviolet umber umbrella underwear
    uniform uranium urethane urinal urine uterus vaccine vagina valve van vanilla vapor vapour varnish
    vase vat vegetable vegetation vehicle veil vein velvet venom vent ventricle vertebrate vessel vest
    vibrator videotape vine vinegar vinyl violet violin virus vitamin vodka vortex vulture wagon waist
    wall wallaby wallet wallpaper walnut wand wardrobe warhead wart wasp waste water wave wax weapon weather
    web wedge weed weir werewolf whale wheat wheatgrass wheel wheelchair whip whiskey whisky wig wildcat
    wildlife willow wind winder windmill window windshield wine wing wire wiring wolf womb wood woodwork
    wool workbench worm wrap wrapper wreath wreck wrinkle wrist yacht yardstick yarn yeast yoke zebra
    zinc
  person: abolitionist aborigine academic academy accountant activist actor actress addict adherent administration
    administrator admiral admirer adolescent adult adventurer adversary advertiser adviser advisor advocate
    agency agent ager aggressor aide airline airman alcoholic alien ally alumnus amateur ambassador american
    analyst ancestor angel animator announcer antagonist anthropologist apostle applicant appointee apprentice
    arbiter archaeologist archbishop architect aristocracy aristocrat army artist assailant assassin assessor
    asshole assistant associate association astronaut astronomer astrophysicist atheist athlete attacker
    attendant attorney audience auditor aunt author aviator babe baby bachelor backer backpacker bailiff
    baker ballplayer band bandit banker barber bard baritone baron bartender baseman bastard battalion
    batter bearer beatnik beekeeper beginner being believer bellboy benefactor beneficiary bevy bidder
    bigot biker bimbo biologist bishop bitch bloc bloke blonde board boatman bodybuilder bore borrower
    boss bowler boxer boy boyfriend brat breeder bricklayer bride bridegroom brigade brigadier broker
    brother buddy builder bully bum bureau bureaucracy bureaucrat burglar businessman butcher butler buyer
    bystander cabbie cabinet cadre caller campaigner camper candidate cannibal capitalist captain captive
    cardinal carpenter carrier cartel cartoonist cashier cast caste catcher cattleman caucus cavalry caveman
    celebrity censor chairman challenger chambermaid champion chancellor chap chaplain character charterer
    chauffeur cheerleader chef chemist chick chief chieftain child chiropractor choir choreographer chorus
    churchman cinematographer citizen citizenry civilian claimant clan class classmate cleaner clergy
    clergyman clerk client clientele clique clown club coach coachman coalition codger coed cohort collaborator
    colleague collector colonel colonist columnist combatant comedian commander commando commentator commission
    commissioner committee commonwealth commune communicator communist community commuter companion company
    competitor compiler composer comrade concessionaire conductor conformist congregation congressman
    connoisseur conqueror conservationist conservative consortium conspirator constituency constituent
    consultant consumer contemporary contender contestant contingent contractor contributor controller
    convert convict cook cooperative coordinator cop coroner corporation corps correspondent council counsellor
    counselor counterpart countryman couple court courtesan courtier cousin coward cowboy cowhand coworker
    crackhead craftsman craven creator creditor crew criminal critic crook crowd crusader culprit curator
    customer cyclist cynic dad daddy dancer darling daughter deacon dead dealer dean dear decorator defendant
    defender deity delegate delegation delinquent democrat demon dentist department dependent deputy derelict
    descendant designer despot detective detractor developer deviant devil devotee dictator digger diplomat
    director directorate disciple discoverer distributor diver doctor donor doorman dork draftsman draper
    drinker driver dropout drummer drunk drunkard dude duke dumbass dwarf dweller dynasty earner eater
    echelon ecologist economist editor educator elder elector electorate elite embassy emissary emperor
    employe employee employer enemy enforcer engineer entertainer enthusiast entomologist entourage entrepreneur
    environmentalist envoy ethicist examiner exec executioner executive executor experimenter expert explorer
    exporter expressionist extra extremist faction faculty fag faggot fairy family fan fanatic farmer
    father favorite federation fella fellow felon female fiance fielder fighter filmmaker finalist financier
    firefighter fireman firm fisher fisherman fledgling fleet flier florist foe folk follower following
    fool forecaster forefather foreigner foreman forerunner founder frat fraternity freak frenchman freshman
    friend fucker fugitive gal gambler gang gangsta gangster gardener gay geek general generation geneticist
    genius gentile gentleman geologist ghost ghoul giant girl girlfriend gladiator god goddess godfather
    goer golfer gourmet government governor govt grad grader graduate grandchild granddaughter grandfather
    grandma grandmother grandparent grandson grassroot grazier grocer groom group grower grownup guard
    guardian guerrilla guest guide guild gunman guy gymnast gynecologist gypsy habitant hacker hag halfback
    handler handyman hater hawker hearer heir helper henchman hero heroine hijacker hippie hipster historian
    hitman hitter hobbit hobo holder homeless homemaker homeowner hominid homosexual hoodlum hooker horde
    horseman host hostage hostess household housekeeper housewife human humanity hunchback hunter husband
    hustler hypocrite idealist idiot idol immigrant imperialist importer impressionist incumbent individual
    individualist industrialist infant infantry informant inhabitant inmate inspector institute institution
    instructor insurgent intellectual intern interpreter interviewer intruder invader inventor investigator
    investor irrigator islander janitor jap jedi jerk joiner joker journalist judge judiciary junior junkie
    jurist juror jury juvenile keeper kid kidnapper killer king kingpin knight laborer lad lady landholder
    landlord lawmaker lawman lawyer layman leader league leaguer lecturer legation legion legislator legislature
    lesbian liar liberal librarian lieutenant lifter lineup linguist listener litigant lobbyist local
    lordship loser lover loyalist lyricist machinist madman mafia magician magistrate maid major majority
    maker male mama man manager maniac mankind manpower manufacturer marine marksman marshal martyr masse
    master mastermind matchmaker mate mathematician matron maverick mayor mechanic medic member mentor
    mep mercenary merchant mermaid messenger meteorologist migrant military militia millionaire miner
    minister ministry minor minority missionary mistress mob mobster moderator mom mommy monarch monk
    mortician mother motherfucker motorist mover moviegoer multinational municipality murderer musician
    mystic nanny narrator nation national native naturalist navigator navy nazi neanderthal needy negotiator
    negro neighbor neighbour nemesis nephew neurologist neutralist newcomer newsman newspaperman niece
    nigga niggas nigger nihilist ninjas nobility nominee novelist novice nun nurse nymphomaniac observer
    occupant offender officer official offspring ogre onlooker operative operator opponent orator orchestra
    organisation organiser organization organizer orphan orthodontist outcast outfielder outlaw outsider
    owner pacer packer painter pal palaeontologist panel papa parent parliament parliamentarian parolee
    participant partisan partner party passenger pastor pastoralist pathologist patient patriot patrolman
    patron payer peacemaker peasant peddler pedestrian pedophile peer pensioner people performer perpetrator
    person personnel pessimist petitioner phalanx phantom phd philosopher phony photographer physician
    physicist pianist picker picket pilgrim pilot pimp pioneer pirate pitcher plaintiff planner planter
    platoon player playmate playwright plumber poet police policeman politician polluter pope populace
    porter positivist posse posterity postgraduate postman potter practitioner preacher predecessor president
    press priest prince princess principal prisoner pro proctor prodigy producer professional professor
    promoter propagandist prophet proponent proprietor prosecutor prostitute protagonist protector protestant
    protester provider psalmist psychiatrist psycho psychologist psychopath public publisher punk pupil
    purchaser pursuer pusher quack quarterback queen queer rabbi racer racist racketeer radical raiser
    rancher ranger rapist rapporteur reactionary reader realist realtor rebel receptionist recipient recruit
    rector redcoat redhead redneck referee reformer refugee regiment registrant regular regulator relative
    rep reporter representative researcher resident respondent retailer retard reviewer revolutionary
    rich rider rifleman rival robber rogue romantic rookie roommate rounder ruler runner rustler sage
    sailor saint salesguy salesman samurai savage saver savior scholar schoolmate scientist scoundrel
    scout screenwriter scribe sculptor seafarer seaman secretary sect seeker seller senator senior sentinel
    sentry sergeant servant serviceman settler shareholder shearer shepherd sheriff shipowner shipper
    shooter shopkeeper shopper shortstop showgirl shrink sidekick singer sinner sir sista sister sitter
    skeptic skinhead skipper slave sleeper slob slugger slut sme smoker sniper snob society sociologist
    soldier soloist son sonofabitch sophomore soprano soul southerner southpaw sovereign speaker specialist
    spectator specter speculator spokesman spokesperson spokeswoman sponsor sportsman spouse spy squad
    squadron staff stakeholder standout starter statesman stepmother steward stewardess stockholder stoner
    storyteller stranger strategist stripper student stylist subcommittee subgroup subordinate subscriber
    subsidiary substitute successor sucker sufferer suitor superhero superintendent superior superpower
    supervisor supplier supporter surfer surgeon surveyor survivor suspect sweetheart sweetie swimmer
    swinger syndicate tailor taxpayer teacher team teammate teamster technician teen teenager telegrapher
    teller tenant tenor terminator terrorist theologian theorist therapist thief thinker threesome thug
    toddler tourist trader traditionalist traitor tranny transferor traveler traveller treasurer treasury
    tribe tribunal trio triplet troop trooper troupe trucker trustee tutor tween twin tycoon tyrant uncle
    underdog undergraduate underworld underwriter union user usher valet vampire vanguard vegan vegetarian
    vendor vet veteran veterinarian vicar victim victor viewer villager villain violinist virgin visitor
    vocalist volunteer voter voyageur waiter waitress wannabe warden warrior watchdog watercolorist whisperer
    wholesaler whore widow wife winemaker winner wiseguy witch witness wizard woman woolgrower worker
    workforce workman writer young youngster youth yuppie zombie zoologist
  place: abattoir abode abyss airfield airport airstrip aisle alcove alley apartment apex aquifer arcade
    archipelago archive area arena attic auditorium avenue backwood backyard balcony ballroom bandstand
    bank bar barn barrack base basement basin bathroom battlefield battleground bay bazaar beach bedroom
    bedside birthplace bivouac bog bookstore booth border borderline borough bottom boulevard boundary
    brink brothel building bunker burrow cabana cabin cafe cafeteria camp campground campus canal cannery
    canyon casino castle catchment cathedral cave cellar cemetery center centre chamber chapel churchyard
    city classroom cliff clinic closet clubhouse coast coastline cockpit college colony compartment complex
    confine continent convent coop corner corral corridor cottage country countryside county courthouse
    courtroom courtyard crater creek crossroad dam deck dell delta den depot desert destination diner
    disco district ditch dock doorstep doorway dorm dormitory downtown driveway drugstore dugout dump
    dune dwelling dyke earth east edge edifice embankment empire enclosure entrance environ equator estate
    estuary exit expanse exterior facility factory fairway farm farmhouse farmland feedlot flank flat
    floor ford forefront forest forge fort fortress freeway fringe front frontage frontier galaxy gallery
    galley garage garden gateway ghetto globe grassland grave graveyard greenhouse ground grove gulf gully
    gym habitat hall hallway hamlet hangar harbor harbour haunt haven headquarter headquarters headwater
    heaven hemisphere highroad highway hill hillside hollow home homeland horizon hospital hostel hotel
    house hub hut infield inlet inside interior intersection ionosphere island isle jail junction jungle
    kindergarten kingdom kitchen lab laboratory lagoon lake land landmark landscape lane latitude lavatory
    lawn left levee library lobby locale locality location lodge lodging loft lounge mainland mall manor
    mansion marina marketplace marsh maze meadow meatwork metropolis middle midst mill minaret mine monastery
    mosque motel mountain mountainside mudflat museum neighborhood neighbourhood nightclub north northeast
    northwest nursery oasis observatory ocean office orbit orchard outback outlet outpost outside outskirt
    paddock paddy palace palazzo paradise parish park parlor passageway pasture path pathway pavement
    pavilion peak peninsula perimeter periphery pharmacy piazza pier pinnacle pit place plain plantation
    plateau playground podium pond pool porch port portal powerplant prairie precinct preserve prison
    promenade province pub quarry railroad railway rainforest ranch rangeland realm rear reef refuge region
    repository republic residence restaurant ridge river riverbank road roadside roadway rooftop room
    route runway saleyard salon saloon sanctuary scenery school schoolhouse schoolroom seaboard seaport
    seashore section sector setting shack shed shelter shipyard shop shore shoreline shrine side sideline
    sidewalk silo site sky skyscraper slope slum south southeast southwest spa space sphere spot square
    stable stadium staircase stairway stall station store storehouse strait stratosphere street stronghold
    studio subdivision suburb subway suite supermarket surrounding swamp synagogue tavern temple tenement
    terminal terrace terrain territory theater theatre thicket thoroughfare toilet tomb top tower town
    township track tract trail trench tropic tunnel turnpike underground underside universe university
    upland valley vault veranda verge vicinity village vineyard vista volcano ward warehouse wasteland
    waterfall waterfront watershed waterway well west wetland wharf wheatbelt whereabouts wild wilderness
    winery workplace workshop world yard zone zoo
  time: adolescence adulthood afternoon age anniversary annum antiquity autumn bedtime birthday boyhood
    century childhood christmas date dawn day daytime deadline decade duration dusk episode epoch era
    eternity eve evening finale fortnight halloween hereafter holiday hour infancy inning innings instant
    interlude interval juncture leave leisure lifetime meantime midday midnight millennia millennium millisecond
    minute moment month morning night nightfall noon occasion outset past payday peacetime period phase
    prime respite season second semester spell spring springtime stage stint summer summertime sunday
    sundown sunrise sunset time timeframe today tomorrow tonight twilight vacation wartime week weekend
    while winter year yesterday
  quantity: acre acreage aggregate allowance altitude amount amplitude angle ante arrear average batch
    billion bit bonus bounty breadth buck budget bulk bunch bushel calibre calorie capital carload cash
    cent centimeter centimetre centum chunk circumference coefficient cost degree denominator density
    depth diameter digit dime distance dividend dollar dosage dose dozen drove due eighty euro excess
    excise extent fare fee fifth fifty fine flurry forty fourth fraction franc frequency fund gallon gdp
    gigalitre gradient gram half handful heap hectare height horsepower hundred inch incidence income
    installment integer inventory kilo kilogram kilometer kilometre kilowatt length liter litre lot magnitude
    margin mass maximum megalitre megaton meter metre micron mile mileage millidegree milligram millimeter
    millimetre million min minimum money monie multitude myriad nanometre nineteenth ninety number ounce
    output overhead pace pair par paycheck payroll penny pension percent percentage piece pile pinch pint
    plenty population portion pound premium price proceed proportion quantity quantum quart quarter quota
    radius range ratio ration remainder reserve revenue royalty rpm rupee salary scholarship score seventh
    seventy share sixth sixty size span spate speed stack sum surplus surtax tablespoonful tad tariff
    tax taxis temperature ten tenth third thirty thousand three titer toll ton tonnage tonne torque total
    tuition turnout turnover twentieth twenty unit utmost velocity voltage volume wage wavelength wealth
    weight width windfall yen yield
event_nouns: adoration aggravation annexation celibacy colonization commemoration confiscation conscription
  deafness deforestation degeneration devaluation digestion dispersal disqualification doping download
  enlightenment eviction extradition fasting fertilization filtration guardianship handover immersion
  incarceration insolvency intoxication inversion jubilation legalization liberalization nationalization
  optimization privatization refutation remission slowdown validation willpower
other_nouns: motorcycle server folder bacterium monday tuesday wednesday thursday friday saturday january
  february april june july august september october november december
simple_verbs:
  accuse: accusation
  acknowledge: acknowledgment
  acquire: acquisition
  act: action
  add: addition
  adjust: adjustment
  admire: admiration
  admit: admission
  advise: advice
  affect: effect
  agree: agreement
  aid: aid
  allege: allegation
  allude: allusion
  alter: alteration
  amend: amendment
  analyze: analysis
  announce: announcement
  answer: answer
  apologize: apology
  appeal: appeal
  appear: appearance
  apply: application
  appraise: appraisal
  approve: approval
  argue: argument
  arrange: arrangement
  arrest: arrest
  aspire: aspiration
  assert: assertion
  assess: assessment
  assist: assistance
  assume: assumption
  assure: assurance
  attack: attack
  attempt: attempt
  audit: audit
  authorize: authorization
  bathe: bath
  battle: battle
  believe: belief
  bet: bet
  bid: bid
  bite: bite
  bless: blessing
  bow: bow
  breathe: breath
  brief: briefing
  calculate: calculation
  call: call
  campaign: campaign
  cancel: cancellation
  celebrate: celebration
  change: change
  chat: chat
  check: check
  choose: choice
  claim: claim
  clarify: clarification
  clean: cleaning
  command: command
  comment: comment
  commit: commitment
  compare: comparison
  complain: complaint
  compliment: compliment
  compromise: compromise
  compute: computation
  concede: concession
  conclude: conclusion
  confess: confession
  consent: consent
  consider: consideration
  consult: consultation
  contact: contact
  contribute: contribution
  control: control
  converse: conversation
  correct: correction
  crave: craving
  criticize: criticism
  cry: cry
  dance: dance
  dash: dash
  debate: debate
  debut: debut
  decide: decision
  declare: declaration
  define: definition
  deliver: delivery
  demand: demand
  demonstrate: demonstration
  deposit: deposit
  describe: description
  desire: desire
  determine: determination
  diagnose: diagnosis
  disagree: disagreement
  disclose: disclosure
  discover: discovery
  discuss: discussion
  distinguish: distinction
  dive: dive
  donate: donation
  doubt: doubt
  dream: dream
  drink: drink
  drive: drive
  emphasize: emphasis
  encourage: encouragement
  enquire: enquiry
  enter: entrance
  err: error
  escape: escape
  estimate: estimate estimation
  evaluate: evaluation
  examine: examination
  exercise: exercise
  exit: exit
  expect: expectation
  experience: experience
  experiment: experiment
  explain: explanation
  fear: fear
  feel: feeling
  fight: fight
  fly: flight
  forecast: forecast
  gamble: gamble
  generalize: generalization
  gesture: gesture
  glance: glance
  glimpse: glimpse
  grin: grin
  guarantee: guarantee
  guess: guess
  guide: guidance
  gulp: gulp
  help: help
  hike: hike
  hope: hope
  hug: hug
  impact: impact
  improve: improvement
  indicate: indication
  infer: inference
  influence: influence
  inquire: inquiry
  inspect: inspection
  instruct: instruction
  intend: intention
  interpret: interpretation
  interrogate: interrogation
  interview: interview
  introduce: introduction
  invest: investment
  investigate: investigation
  jog: jog
  joke: joke
  judge: judgement judgment
  jump: jump
  kick: kick
  kiss: kiss
  know: knowledge
  land: landing
  laugh: laugh
  leap: leap
  lecture: lecture
  live: life
  look: look
  lose: loss
  massage: massage
  measure: measurement
  meet: meeting
  mention: mention
  modify: modification
  move: move movement
  murder: murder
  nap: nap
  need: need
  negotiate: negotiation
  nod: nod
  object: objection
  observe: observation
  offer: offer
  order: order
  pause: pause
  pay: payment
  peek: peek
  perform: performance
  permit: permission
  photograph: photo photograph
  plan: plan
  plead: plea
  pledge: pledge
  praise: praise
  pray: prayer
  predict: prediction
  prefer: preference
  prepare: preparation
  present: presentation
  pressure: pressure
  progress: progress
  promise: promise
  propose: proposal
  protect: protection
  protest: protest
  punch: punch
  purchase: purchase
  push: push
  quarrel: quarrel
  raid: raid
  react: reaction
  recollect: recollection
  recommend: recommendation
  recover: recovery
  reduce: reduction
  refer: reference
  regret: regret
  remark: remark
  renovate: renovation
  repair: repair
  reply: reply
  report: report
  request: request
  research: research
  resemble: resemblance
  resist: resistance
  respect: respect
  respond: response
  rest: rest
  return: return
  review: review
  revise: revision
  ride: ride
  risk: risk
  rob: robbery
  rule: ruling
  sacrifice: sacrifice
  scream: scream
  search: search
  select: selection
  sell: sale
  shop: shopping
  shout: shout
  shove: shove
  shower: shower
  shrug: shrug
  sigh: sigh
  sin: sin
  sip: sip
  slap: slap
  sleep: sleep
  smile: smile
  sniff: sniff
  speak: speech
  squeeze: squeeze
  start: start
  state: statement
  stop: stop
  stroll: stroll
  study: study
  succeed: success
  suggest: suggestion
  summarize: summary
  supervise: supervision
  support: support
  survey: survey
  suspect: suspicion
  swim: swim
  switch: switch
  sympathize: sympathy
  talk: talk
  tend: tendency
  test: test testing
  testify: testimony
  think: thought
  threaten: threat
  tour: tour
  train: training
  transfer: transfer
  transition: transition
  translate: translation
  treat: treatment
  trust: trust
  try: try
  understand: understanding
  verify: verification
  violate: violation
  visit: visit
  vote: vote
  vow: vow
  walk: walk
  warn: warning
  wink: wink
  wish: wish
  withdraw: withdrawal
  work: work
