# Model-labelled: written from knowledge of the language, without consulting any corpus.
# docs/lexicon.md explains each key.
light_verbs: make take have give do conduct perform commit carry undergo suffer hold receive get play
  pay undertake provide offer experience sustain engage exert exercise deliver pursue wage lead feel enjoy
  bear put lodge file issue draw pose run face incur render lend cast throw deal launch mount stage practice
  execute
usually:
  make: accusation acquisition addition adjustment admission advance agreement allegation allusion alteration
    amendment analysis announcement apology appeal appearance application appointment argument arrangement
    arrangment arrest assault assertion assessment assumption atonement attack attempt bet bid blunder
    booboo booking breakthrough calculation calibration call catcall change choice claim comeback comment
    commitment comparison complaint compromise concession confession contact contribution conversation
    correction criticism dash deal debut decision declaration delivery demand demonstration deposit determination
    detour diagnosis disclosure discovery distinction donation downpayment effort enquiry entrance error
    escape estimate evaluation examination exertion exit experiment find forecast generalization gesture
    guess improvement indictment inference inquiry insertion inspection inventory investment joke journey
    judgement judgment jump landing leap measurement mention miscalculation mistake modification move
    movement objection observation offer pact payment payout phonecall pilgrimage pirouette plan plea
    pledge prediction preparation presentation progress promise pronouncement proposal pun purchase readjustment
    recommendation reconnaissanace recovery reduction reference reform remark repair reply request reservation
    response return revision ruling sacrifice sale search selection simplification sortie speech start
    statement stop study substitution suggestion supposition switch takeoff threat tour transaction transfer
    transition trek trip turn visit vow voyage wager wisecrack wish withdrawal
  take: action approach bath bite break breath cruise decision delight detour dip dive drive dump exam
    gamble glance guess gulp hike holiday interest jab jog journey jump leap look measure nap nosedive
    oath offence offense pause pee peek photo photograph picture piss pleasure precaution pride puff rest
    revenge ride risk shower sip sniff stance stand step stroll swig swim swing test tour trip tumble
    vacation vote vow walk
  have: ability abortion accident admiration affair affection ailment ambition argument aspiration attack
    aversion bath belief breakdown caesarean celebration chat colonoscopy complaint concern confidence
    consultation contact conversation crash craving cry debate desire difficulty disagreement discussion
    disease dispute doubt dread dream dyslexia effect encounter epiphany expectation experience faith
    fear feeling fight fun glimpse gout habit hankerin headache heartburn herpe hope idea illness impact
    impression infection influence injury intention intercourse interest interview ketoacidosis knowledge
    laugh lobotomy look measle meeting miscarriage nap narcolepsy need nightmare objection obsession operation
    opinion orgy pain paralysis passion peek penchant plan polio preference preoccupation problem quarrel
    reaction recollection regret relationship respect rest rethink right row sciatica sclerosis seizure
    sex shower sleep std stroke stroll success surgery suspicion swim sympathy symptom syphili talk tendency
    thought threesome trouble try understanding urge walk wish yen
  give: address advice answer apology approval assessment assistance assurance authorization bath beep
    blessing blowjob briefing call command compliment concert consent consideration cry demonstration
    description encouragement estimate evaluation explanation feedback glance grin gulp handjob headjob
    help hug instruction interview kick kiss laugh lecture lesson look lurch massage monologue nod notice
    opinion order performance permission pout praise presentation promise punch push recital recitation
    recommendation reply response ring rundown scream scrutiny serenade sermon shake shout shove shrug
    sigh slap smile speech squeeze stare statement suggestion support talk testimony treatment try tug
    verdict warning wave wink
  do: analysis assessment audit autopsy calculation check chromatography cleaning comparison dance digging
    evaluation examination exercise experiment headstand inspection interview investigation job maintenance
    monologue pirouette plowing prediction presentation processing purification rendition renovation repair
    research review roleplaying search sequencing shooting shoplifting shopping somersault study surgery
    survey surveying test testing training translation travelling tutoring work workout
  conduct: activity analysis assessment attack audit autopsy campaign census check deliberation demonstration
    dialogue enquiry evaluation examination excavation exercise experiment holdup inquiry inspection interview
    inventory investigation mapping measurement negotiation observation operation poll raid research review
    robbery search strike study surveillance survey test testing training transaction trial
  perform: abortion act action activity analysis assessment audit autopsy biopsy calculation ceremony
    check computation dance duty evaluation examination exercise experiment feat function inspection maintenance
    maneuver measurement microanalysis miracle move operation procedure repair review ritual scan search
    service study stunt surgery task test transplant work
  commit: abuse act adultery arson assault atrocity breach burglary crime error felony foul fraud genocide
    homicide massacre mistake murder offence offense outrage perjury rape robbery sin suicide theft treason
    violation
  carry: activity analysis assessment attack audit bombing check evaluation examination execution experiment
    inquiry inspection investigation killing murder operation raid repair research review search study
    survey task test work
  undergo: change chemotherapy consolidation contraction enlargement examination fusion insemination melting
    metamorphosis modernization operation procedure psychoanalysis psychotherapy redevelopment renovation
    reorientation restoration schooling surgery test testing therapy training transformation treatment
  suffer: aneurysm breakdown concussion damage defeat fracture from+attack from+injury from+loss harm
    infarction injustice lesion meltdown paralysis recession repression setback sickness stroke wound
  hold: belief celebration ceremony conference consultation debate demonstration discussion election examination
    hatred hearing inquest luncheon meeting negotiation protest rally referendum resentment session summit
    talk vote
  receive: accolade approval assent assistance care condemnation cooperation criticism help hospitalization
    immunization massage praise support therapy training treatment
  play: role
  pay: attention compliment homage tribute visit
  undertake: analysis assessment evaluation investigation journey modernization negotiation reconsideration
    redecoration reorganization research review servicing simplification straightening study survey
  provide: advice aid assistance care contribution criticism description encouragement explanation guidance
    help lecture service support treatment
  sustain: damage injury loss wound
  exert: control dominance influence leadership pressure
  exercise: caution control influence restraint
  deliver: address lecture sermon speech
  wage: battle campaign crusade war
  lead: life
  feel: pain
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
  carry_out: activity analysis assessment attack audit auditing bombing census check control electrophoresis
    evaluation examination execution expedition experiment flight improvement inquiry inspection investigation
    killing murder operation raid repair research restructuring review search study subtraction survey
    task test transplant transportation work
  experience: breakdown delight delirium embarrassment frustration grief orgasm uneasiness
  perpetrate: act mischief
pairs:
  make: acceptance accommodation accounting achievement adaptation advancement alliance allocation appraisal
    approach appropriation approximation arrival ascent assignment attribution audit award bargain bequest
    campaign canvass catch celebration cessation characterization charge check clarification classification
    climb computation conclusion confirmation conjecture connection contrast conversion crawl crossing
    dance deduction departure deployment descent description designation disbursement discharge distribution
    disturbance dive edit election encounter endorsement enhancement entry estimation exception exchange
    excursion excuse expedition expenditure farewell fight finding fix foray fuss gaffe gain homage hypothesis
    identification impact implementation incision increase incursion injection innovation insinuation
    installation interpretation intervention introduction investigation invitation loan loss manufacture
    measure misstep motion negotiation nomination notification oath offering omission overture pass pause
    performance petition pickup pitch preach pretence pretense proclamation procurement prognosis projection
    promotion prophecy proposition protest provision push quip raid reading reassessment recording referral
    refund remittance rendezvous renovation reparation repayment replacement report representation rescue
    resolution restitution retort retreat revelation review revolution run rush save saving seizure separation
    shift shipment shot showing shuffling sigh slip speculation sprint step stopover stride submission
    survey swap sweep tackle test throw toast trade translation treaty update upgrade use variation
  take: aim attitude battering beating biopsy blame blow bow breather census chance cognizance comfort
    command count crawl criticism damage decline dislike drag drink drop drubbing examination excursion
    fall glimpse hiatus hit initiative inspiration inventory joy kick leave liking loss measurement move
    note notice opportunity penalty pity pledge plunge poll poop precedence punch quiz reading recess
    refuge resolution respite responsibility retirement run sabbatical satisfaction shelter shit shortcut
    shot snapshot solace spin stretch survey swipe taste training trouble turn vengance vengeance view
    voyage whiff
  have: access ache addiction advantage adventure affect affinity agreement aim alibi allergy anxiety
    appeal appetite appointment approval arrangement arthritis association asthma attitude audacity authority
    awareness backing barbecue battle bearing benefit bias biopsy bite bleeding break cancer capability
    capacity ceremony chance change characteristic charisma checkup claim clout cold collision commitment
    compassion competence competition complication comprehension conflict connection connexion connotation
    conscience consensus consent consequence contempt contest control controversy conviction cough courage
    crush curettage custody deal debt debut decency decline decrease defeat deficiency deformity delay
    delusion dementia depression determination diabetes dialogue diarrhea disability disadvantage discretion
    disorder disposition drawback duty election enthusiasm entitlement epilepsy episode esteem exam examination
    exchange excitement expertise exposure failure fall fascination feel fetish fever fit flaw flight
    flu foible fondness foresight fortitude fracture freedom friendship fuck function glance goal grasp
    growth grudge hallucination handicap hatred hearing holiday honor honour humility hunch hypertension
    immunity impairment implication improvement incentive inclination increase inflammation inhibition
    insight insomnia intelligence internship involvement issue journey jurisdiction justification kinship
    knack leeway lesson liability liberty lifespan liking link loss love luncheon mandate massage memory
    mercy merit migraine misgiving mobility mono monopoly motivation motive mri nausea negotiation objective
    obligation opportunity orgasm outbreak ownership pang partnership party patience perception performance
    permission pertinence phobia pity pneumonia popularity possession possibility potential power practice
    pregnancy prejudice premiere premonition prestige pretention primacy privilege propensity prospect
    purpose qualm question race ramification recourse recovery regard relapse relation relevance remorse
    repercussion requirement resemblance reservation resistance response responsibility revelation ride
    ringworm role run sadness savvy scan scrimmage sensation sense sensitivity session shortage shortcoming
    sighting signficance similarity sip skill smoke soreness stake stamina stay superiority support syndrome
    talent task taste temerity temper temperament tenacity test therapy tie tolerance training trait transplant
    treatment trip trust tumor tumour usefulness utility vacation validity victory vision visit war wash
    weakness wedding wherewithal willingness win wisdom worry wound
  give: account affection aid allegiance analysis applause argument attention backing beating blow care
    chase cheer chuckle clarification class commitment compensation condolence confession confirmation
    contribution cough course criticism cuddle definition diagnosis direction donation education embrace
    emphasis endorsement exam excuse expression fealty flash gasp glare going greeting groan guarantee
    guidance handshake hint illustration indication injection interpretation introduction judgment justification
    knock lift lobotomy notification outline ovation overview party pat payment pledge portrayal preference
    priority protection pull punishment quiz rating reading reception recognition refund reminder rendering
    rendition report respect review ride rub ruling salute scolding seminar service shot show shudder
    sign signal solace start stir summary tap thank thanks therapy thought thrust tickle tip toast tour
    training transfusion undertaking update wash wedgie welcome yell
  do: activity adapting advertising apprenticeship assignment attack battle biopsy breaking broadcasting
    call campaign chore collection commanding composing contracting cooking corrupting count deal deed
    demonstration dialogue dishonour disservice drawing dressing driving duty editing effort engineering
    favor favour financing flip harm heroic homage homework imitation impersonation impression injustice
    innovation installation internship inventory ironing jump kicking kindness lap lawmaking marketing
    massage measurement miracle mischief modernizing mulling operation outreach painting penance performance
    planning portrayal practice preparation procedure project promotion quickie reading recording repeat
    restoration revision run scan schoolwork service stretch stunt submitting take talk talking task therapy
    thinking thrust tour trade transaction transplant treason treatment update upgrade walk walking washing
    writing wrong yoga
  conduct: affair argument auction business ceremony comparison concert consultation discussion drill
    drive election engagement expedition exploration fieldwork forum hearing meeting mission monitoring
    patrol premiere probe procedure program reconnaissance referendum relation ritual sale screening seminar
    service session simulation talk tour trade visit war warfare work workshop
  perform: assay baptism chore comparison conversion dissection exhortation extraction gainer hijink imaging
    injection installation inventory job manoeuvre mission motion movement rendition rescue resection
    resuscitation rite role sacrifice screening sex simulation split tango transaction transformation
    transplantation trick upgrade warfare wedding
  commit: aggression attack blasphemy blunder espionage evil forgery infraction infringement injustice
    kidnapping killing larceny manslaughter misconduct misdemeanor piracy plagiarism sabotage sacrilege
    torture transgression violence
  carry: action arrest assassination assault calculation campaign consultation conversation duty excavation
    exercise maintenance massacre measurement mission monitoring procedure reform renovation responsibility
    restoration risk robbery strike surgery surveillance transaction treatment trial
  undergo: alteration amputation assessment bankruptcy biopsy control conversion criticism development
    dialysis discipline division doubt eclipse evaluation evolution expansion fatigue growth hearing inspection
    interrogation investigation modification mutation ordeal process radiotherapy reaction reconstruction
    refit reform refurbishment rehabilitation reorganization repair resection restructuring review revision
    revival scan screening shear suspension torment transition transplant transplantation trial vicissitude
  suffer: abuse accident arrest blow breach burn calamity collapse complication consequence correction
    crash death decline delay deprivation disadvantage disaster discrimination drop effect failure fall
    flooding fragmentation from+addiction from+allergy from+amnesia from+anemia from+anxiety from+arthritis
    from+asthma from+cancer from+condition from+deficiency from+delusion from+dementia from+depression
    from+diabetes from+disease from+disorder from+epilepsy from+exhaustion from+fatigue from+fever from+headache
    from+hunger from+illness from+infection from+insomnia from+lack from+malnutrition from+migraine from+nausea
    from+obesity from+pain from+pneumonia from+schizophrenia from+shortage from+stress from+syndrome from+trauma
    from+tuberculosis from+weakness frustration hardship hemorrhage humiliation indignity insult miscarriage
    neglect penalty persecution poverty relapse scratch seizure shock torture violation violence
  hold: allegiance assembly attitude auction audition authority ballot banquet briefing command competition
    concert contest control convention conversation conviction dinner dominion exercise exhibition fear
    festival funeral gathering grip grudge hope idea influence inquiry interview investigation loyalty
    maneuver march membership opinion parade party poll possession potential primary race reception rehearsal
    responsibility right ritual sale seminar service show sitting strike tasting test tournament trial
    view vigil wedding workshop
  receive: acclaim advice aid answer apology attention authorization blessing blow boost burn chemotherapy
    commitment compensation complaint confidence confirmation consent consideration contribution coverage
    diagnosis donation education emphasis endorsement esteem feedback guidance hearing honor impression
    injection injury instruction interpretation investigation invitation nomination notification offer
    ovation payment penalty permission promotion protection publicity punishment push raise recognition
    regard relief remuneration reply request respect response revelation review scratch sentence shock
    stimulus study surgery teaching thank threat transfusion transplant vaccination verdict visit warning
    welcome wound
  get: advice aid approval beating blowjob briefing cancer care chlamydia colonoscopy cramp crush diarrhea
    disease divorce education encouragement enjoyment exemption exercise feedback feel feeling fever funding
    glimpse guidance handjob headache help herpe hug impression infection injection injury inkling inspiration
    invitation kiss laugh look malaria massage nomination pardon payment permission promotion raise recognition
    refund reply response rest revenge ride shock std sunburn support surgery therapy thrill training
    treatment vaccination victory visit warning win
  play: concert gig joke part prank trick
  pay: call compensation devotion heed honor payment regard reparation respect
  undertake: action activity campaign clarification collection commitment consultation control effort
    enlargement examination exchange expedition exploit extension improvement inspection manufacture mission
    obligation operation procedure program project reform renovation repair restoration stoppage strike
    task tour training trip visit voyage work
  provide: analysis answer argument assessment assurance characterization clarification compensation confirmation
    consent coordination counseling coverage defense definition diagnosis education estimate feedback
    filtering financing funding guarantee hint identification illustration indication instruction investment
    judgment justification leadership overview performance protection reconnaissance research response
    schooling stimulation summary supervision surveillance testimony therapy training translation update
  offer: advice apology assistance assurance bid comment compromise condolence congratulation cooperation
    criticism demonstration encouragement estimate explanation guidance help hint illustration inducement
    observation opinion praise prayer promise proof proposal protection refund resistance resolution sacrifice
    solidarity suggestion support sympathy thanks
  experience: abuse anxiety blindness boom change climax crisis decay decline decrease delay depression
    difficulty discomfort discrimination downturn emotion failure fatigue fear feeling growth harassment
    hardship improvement increase joy lack loss misery nausea outbreak pain passion pleasure pregnancy
    pride problem proliferation reaction recession relapse revival sensation setback shock shortage stress
    success suspicion symptom synaesthesia tension trauma upsurge upturn violence worsening
  sustain: blow burn concussion defeat fracture trauma
  engage: in+activity in+analysis in+argument in+battle in+behavior in+behaviour in+business in+campaign
    in+combat in+communication in+competition in+conduct in+conflict in+consultation in+conversation in+cooperation
    in+correspondence in+debate in+deception in+dialogue in+discrimination in+discussion in+dispute in+effort
    in+espionage in+exchange in+exercise in+fight in+fighting in+fraud in+harassment in+hostility in+interaction
    in+intercourse in+lobbying in+misconduct in+negotiation in+planning in+practice in+prostitution in+reflection
    in+research in+sex in+speculation in+struggle in+study in+talk in+terrorism in+trade in+transaction
    in+violence in+war in+warfare in+work
  exert: appeal authority drag effect effort force power pull
  exercise: authority care discretion judgment jurisdiction leadership oversight patience power right
    supervision veto vigilance
  deliver: apology blow care eulogy judgment kick opinion oration performance presentation punch rant
    rebuke recommendation report ruling statement talk training treatment ultimatum verdict warning
  pursue: activity aim career dialog education effort examination goal inquiry investigation negotiation
    objective policy research strategy study
  wage: contest fight struggle warfare
  lead: existence
  feel: ache affection affinity alarm anger annoyance anxiety attachment attraction compassion desire
    disappointment discomfort disgust distaste emotion empathy envy fear frustration gratitude grief guilt
    hate hatred indignation jealousy joy love misery need pity pleasure pride regret relief remorse repugnance
    respect sadness shame sorrow stress sympathy terror thankfulness twinge urge
  enjoy: access advantage confidence freedom growth immunity independence laugh liberty popularity privilege
    prosperity protection reputation respect ride right soak success support
  bear: blame grudge kinship liability relation risk similarity testimony
  put: blame effort faith focus trust
  place: bid blame call confidence reliance stress trust wager
  lay: blame claim emphasis siege stress
  lodge: application bid claim denial motion objection request submission
  file: appeal application claim complaint lawsuit motion objection petition protest request suit
  issue: alert announcement apology appeal call condemnation declaration denial instruction invitation
    order proclamation recommendation ruling statement threat ultimatum
  draw: analogy breath contrast generalization parallel
  pose/ask: question
  run: analysis campaign check danger errand experiment operation race scan search simulation survey trial
  face: criticism difficulty discrimination opposition
  incur: damage debt expenditure expense injury liability loss
  render: aid decision help homage judgment opinion service verdict
  lend: aid assistance help
  cast: look spell
  throw: fit glance kick look party pass punch salute tantrum
  strike: bargain blow deal pose
  launch: appeal assault attack invasion offensive raid strike
  mount: assault attack campaign challenge defence defense offensive operation resistance
  stage: chase comeback coup demonstration duel performance protest rally rebellion recovery revolt strike
    walkout
  practice: abstinence discrimination meditation restraint torture
  execute: attack changeover maneuver mission movement operation search shot task transaction turn
  harbor: aggression ambition desire doubt fear grudge hope opinion resentment suspicion thought wish
  entertain: doubt hope suspicion thought
  possess: ability authority capacity knowledge power right skill stability strength talent viability
    virtue
  score: success victory win
  perpetrate: abuse atrocity attack crime fraud massacre violence
  extend: apology assistance blessing compassion congratulation greeting help invitation support sympathy
    thank thanks welcome
  encounter: difficulty opposition problem resistance
  wield: authority control influence power
  fight: battle duel war
  carry_out: action arrest assassination assault calculation campaign conception consultation conversation
    cooperation deed determination development discharge duty enterprise excavation exercise lift maintenance
    massacre measure measurement mission monitoring movement performance policy procedure process program
    programme project reform renovation restoration robbery strike surgery surveillance transaction treatment
    trial
  go: for+dip for+drive for+hike for+jog for+ride for+run for+spin for+stroll for+swim for+walk on+adventure
    on+binge on+cruise on+date on+diet on+excursion on+expedition on+hike on+holiday on+honeymoon on+hunt
    on+journey on+leave on+mission on+outing on+patrol on+pilgrimage on+quest on+raid on+rampage on+ride
    on+safari on+spree on+strike on+tour on+trip on+vacation on+visit on+voyage on+walk through+breakup
    through+change through+chemotherapy through+crisis through+divorce through+experience through+hardship
    through+ordeal through+pain through+surgery through+therapy through+training through+transformation
    through+transition through+treatment through+withdrawal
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
sometimes:
  make: act allowance approval assistance attachment beginning bend break bump cast challenge collection
    communication concert construction cross damage defence defense definition delegation denial discount
    diversion division drive drop dump effect emphasis engagement enrollment expectation explanation exploration
    extension filing fit formation friendship getaway guarantee harvest hit insistence insult laugh legislation
    liaison mailing marriage match migration mission note ordering peace pose posting practice prayer
    preorder prepayment press production race rally realization reconciliation reflection registration
    regulation rejection release removal requirement restriction reversal round score settlement shipping
    sign sing sketch squeaking stab stand stretch strike success summary supervision surprise testimony
    transport treatment trial try usage valuation vote walk war warfare
  take: abuse acceleration adjournment aspiration attempt beat blink breakfast chill choice climb commitment
    consultation conversation counsel cover crack cut dance deposition descent dinner direction draught
    effort excitement exercise expedition fight flip gander grip hop inhalation instruction interview
    joyride lap leadership liberty lick lunch march meal nibble observation offensive outing ownership
    pain peep perspective pick pilgrimage plea poke possibility posture practice priority profit punishment
    punt ramble ray recording recourse registration review ruling sail scan sentence slurp smear snooze
    soak stab start stitch stop strike study stumble swallow tack testimony timeout tip trek try twist
    umbrage visit wait wander wash wrap x
  have: absence acceptance accomplishment accreditation achievement acquaintance action acuity adaptation
    adjustment admission affectation affiliation aftertaste agenda air allegiance alliance altercation
    ambivalence amnesia analogy anemia anger animosity appearance appreciation apprehension approach aptitude
    assessment assignment assistance assumption assurance attachment attempt attention attraction attribute
    audition authorization autism autonomy background backup balance ballot banter basis bet birth blackout
    bleed blockage bond bout brawl breakthrough breakup bronchitis burden burn call cameo campaign care
    cause certainty challenge charm checkout chemistry chore chuckle citizenship clash clearance coherence
    coincidence collaboration command comment communication commute compensation competency complex compulsion
    concentration concept conception conclusion concussion conference confirmation confrontation confusion
    consciousness consistency constipation contraction contribution convulsion cooperation correlation
    correspondence coverage cramp credibility crisis cuddle curiosity damage dance dealing death decision
    defect defense deficit delight delivery demand demonstration density dependence dependency depth destiny
    devotion diagnosis difference dignity dilatation directness discharge discipline discomfort disdain
    dislike disregard distaste distinction distrust divorce downside drill drive drop dysfunction ease
    eczema effort ego eligibility emergency emotion empathy emphasis employment encouragement ending engagement
    estimate evaluation excuse exercise expectancy expenditure explanation expression eyeful familiarity
    fantasy fate feast fellowfeeling fellowship feud financing flair flashback flavor flexibility fling
    flirtation focus forcefulness fright frustration funding gaiety gain gap gathering genius gig go grace
    gratitude grievance grip grit guarantee guess guilt haircut hangover happiness hate help hemorrhage
    hepatitis hesitation hobby hold honesty honeymoon humor hunger hypothesis ideal identity idiosyncrasy
    illusion imagination imbalance immobility impurity inconsistency independence initiative innocence
    input inquiry inspection inspiration instinct instruction intake integrity intent interaction interpretation
    intolerance intuition investigation iq itch jealousy joy lack lapse leadership leaning lecture leisure
    length lesion leukemia leverage lick limitation listen longing loyalty luxury makeover malaria malfunction
    manicure manner margin marriage mastery maturity measles meltdown membership meningitis misconception
    misery mishap mission misunderstanding momentum mood movement mutation nosebleed notice notion observation
    occupation odor offer onset optimism orientation origin outburst outing overdose oversight overtone
    pact panic patronage peace pedicure personality perspective philosophy picnic pleasure poignancy poise
    precedence preconception predisposition preparation pressure pride privacy probability procedure proficiency
    profit projection promise proposal prosperity protection pull qualification query quest rank rash
    reading realization reception recognition recommendation recurrence reduction reform rehearsal relief
    reluctance remark remit reprieve request resentment resolution responsiveness restriction return reunion
    review revolution rise risk rivalry romance ruthlessness safety sale sanction satisfaction scare schizophrenia
    scope score scrubbing security selflessness sensibility sentiment separation serenity setback shift
    shock shot showing sickness situation smell smile snooze soak sophistication sore spasm spat specialty
    speed spirit sprain stability stance standing stare strain strategy stress strike struggle study suavity
    suggestion supervision surmise surplus surprise swelling temptation tension theory think thirst touch
    tour trade tradition tragedy trauma tremor trial tuberculosis turn turnaround ulcer uncertainty undertaking
    uniformity vaccination variation verve veto viability vibrancy vigor violation virtue virtuosity vitality
    vulnerability wait warmth warning will wit wobble workout worth yearning
  give: acceptance accolade acknowledgement admonition affirmation alert allowance appointment appraisal
    approach assent attempt audition bark blink boost bow brush caress caution check clean cleaning clearance
    commendation comment commentary companionship consultation contact counsel coverage critique curtsy
    dance decision declaration denial deposition dialogue dinner directive discharge display divorce drive
    encore exhibition extension farewell favor finish flick focus forecast forgiveness frown funeral giggle
    glimpse go grant grimace growl grunt guideline haircut howl humor input inspection invitation jab
    jerk jolt jump lead leadership lick listen love luncheon makeover mention message moan nudge oath
    offer pardon pass pause pinch pitch poke polish prediction prod prognosis proof provocation quote
    rationale reaction read reassurance rebuke reconsideration reference refusal regard rejection release
    repetition reprimand rinse roar roll run sacrifice sanction scratch scrub shiver shriek shrift smack
    smash smirk sniff snort sob spanking spin squeal stroke subsidy swipe test thrashing toss trial trim
    turn tutorial twist twitch ultimatum veto vote whack whirl whistle wipe wish word yank yawn yelp
  do: act action adjustment alteration application arithmetic ballet barbeque bath bidding booking breeding
    build burn change charge chemistry comedy construction consulting correction counseling crime crossword
    damage delivery design development drill entertainment estimate exam exploration fighting filing finding
    fix following furnishing graffiti haircut implementation injury inquiry judgment landing laugh launch
    lesson meditation migration mission modeling move obligation observation pedicure play press printing
    process profile reconciliation removal replacement report rescue reverse ride role round scene schtick
    science session share shit shot simulation speech sum swap switch threat touch trading transfer travel
    trial trip triumph turn utmost valuation visit voice wonder
  conduct: briefing class commuting conference conversation course debate hatching hunt lesson litigation
    presidency prosecution relationship rescue series surgery
  perform: adjustment alteration art assassination attack cleaning correction cover deed execution inquiry
    investigation jump landing observation optimization part photography prayer removal replacement research
    survey testing transfer treatment update
  commit: assassination battery betrayal bigamy bribery cruelty deception embezzlement extortion harassment
    incest indiscretion malpractice mutiny offending slaughter terrorism trespass vandalism wrong wrongdoing
  carry: abortion act benefit burden change charge clout comparison construction cost exploration faith
    feeling fine function grudge hope infection interview invasion memory observation penalty promise
    rescue resonance simulation testing transfer visit warfare
  undergo: abortion adjustment amendment analysis application audit check counseling decline emphasis
    experience recovery replacement task upgrade
  suffer: casualty crisis cut decrease defect destruction disappointment discomfort fate flaw flood from+disability
    from+problem from+symptom frost health hit reaction rejection reversal strain trip
  hold: attention audience award cavalcade class contract copyright course drill emotion event fascination
    forum franchise game implication initiative interest lesson licence mass memorial mortgage occasion
    patent performance practice prayer presentation program promise review secret suspicion tension threat
    validity value veto
  receive: admission allocation announcement application benefit bequest bid briefing check comment communication
    compliment counseling cut deduction demand entitlement evaluation exam explanation fee gesture grant
    greeting implant increase independence inquiry inspection mention motion observation opinion opportunity
    pay proposal rating reading recommendation reduction refund rejection release reminder scholarship
    submission subsidy suggestion thanks update
  get: abortion acknowledgment agreement ambition appointment assist assistance audition authorization
    bite break breath change clue cold comfort compliment conception concession confirmation conviction
    cooperation coughing coverage dance effect estimate evaluation exam experience explanation faith fear
    financing fuck grant grudge haircut happiness hint hit hope impact increase inspection knowledge lesson
    lift meeting notion opinion pedicure pee perception pleasure poisoning praise probation problem protection
    reaction rebate rebound recommendation redemption relief report request review ruling run scan sense
    shot signal start subsidy suggestion surprise sympathy tan test threesome transfer tremor trial upgrade
    view
  provide: action approval authorization cleanup comment communication cover credit debate direction evaluation
    feed forecast grant guideline incitement input insurance interaction introduction loan maintenance
    matching medication notice notification nourishment opinion participation payment permission pointer
    presentation promotion proposal rating rationale recommendation reply report review reward shielding
    statement stimulus subsidy suggestion test transportation ventilation warning work
  offer: accommodation account aid analysis answer approach assessment care challenge clue comfort compliment
    concert counsel cue description education entertainment evidence excuse feedback greeting hindrance
    hypothesis information insurance interest justification lecture loan look performance plan reason
    recital recommendation rendering response safeguard satisfaction showing test testimony theory treatment
    wish
  undertake: adventure audit change construction contract development exploration inquiry investment maintenance
    measure regulation search test testing
  experience: anger attack benefit breathing collapse confusion cure cycle denial disappointment disaster
    dream drop effect expansion explosion fame happiness hunger injury nightmare phase pressure recovery
    rejection rise sense situation spontaneity surge trouble uniqueness vitality
  feel: bond burden concern confidence conflict connection doubt duty effect happiness hope horror hunger
    impact influence inspiration interest jolt loss obligation panic passion pressure pulse responsibility
    satisfaction sense surge tension tremble urgency warmth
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
  enjoy: adventure benefit break career coexistence collaboration contact dominion drive experience fortune
    fun guidance honeymoon hospitality interaction leisure life lunch luxury opportunity peace pleasure
    position power priority progress relationship retirement rise security status unity visit voyage
  bear: burden charge cost dream expectation expense grief importance interest love malice
  put: attention confidence reliance thought
  place: demand faith focus importance judgment limit limitation restriction valuation value
  carry_out: abortion act change command comparison construction deal exploration function game instruction
    interview invasion limitation mandate objective obligation observation penalty plan provision purpose
    recommendation remit rescue sentence simulation testing threat transfer visit
  face: bankruptcy battle conflict crisis danger death decline deficit deportation drop extinction lawsuit
    loss prosecution restriction sanction scorn struggle suspension
  draw: benefit comfort connection consequence encouragement inspiration strength support sustenance
  run: blockade contest deficit streak war
  pursue: affair agenda ambition appeal communication course initiative integration program work
  launch: action drive push war
  sustain: increase
  possess: activity disposition force gift meaning memory quality style will worth
  strike: balance compromise
  exercise: ability autonomy discipline duty freedom function impact initiative mandate privilege responsibility
  file: charge comment declaration
  achieve: gain reduction
  stage: act gala melee pageant show
  show: activity compassion courage gain improvement increase interest promise support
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
  extend: care commitment credit effort loan promise protection
  play: competition recital round stroke
  pay: bribe gratitude kickback mind ransom
  lead: assault attack battle campaign charge chase discussion effort expedition fight mission negotiation
    push raid rebellion research review revolt revolution search struggle study
  throw: insult kiss spree volley
  practice: economy farming herding medicine policy procedure religion righteousness sin tactic violence
    writing
  execute: act agreement decision order policy work
  mount: charge effort expedition flight
  render: determination report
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
  action: abandonment abolition abstention abstinence accomplishment accounting accreditation achievement
    act acting action activation activity adjournment adventure aeration allotment animation antic application
    appointment apportionment apprenticeship approach arrangement arrest assignment attempt automation
    avoidance balancing bathing batting behavior behaviour blowjob boarding booking bookkeeping break
    breathing breeding budgeting bugging build calibration calisthenic cameo campaigning camping caper
    capture career carpentry carrying carving casework casting catch censorship certification charting
    chore choreography classification cleaning cleansing cleanup clearance clearing cloning close compliance
    compression computing concession conditioning conduct configuration confinement construction consummation
    consumption continuance contracting convening cooking coordination coverage covering creation cropping
    cultivation cutting debut deed delivery demarcation demonstration deployment deregulation designation
    detonation diet diplomacy directing disarmament disguise dismissal dispatch display disposal dissemination
    distillation distribution diversion division documentation doing domestication drafting dramatization
    dressing drilling drinking driving drying dumping duplication eating editing effort ejaculation elimination
    embroidery employment enactment endeavor endeavour enforcement engineering engraving enrollment enterprise
    entrepreneurship eradication erection errand escapade evacuation excavation exclusion execution exercise
    exertion exploit exploitation exposure extraction fabrication farming fart feat feeding fencing filibuster
    filing filtering find finish firing fishing fixing forecasting formulation founding fuck functioning
    gamble gambling gaming gardening giving governance grazing groundwork grouping habit haircut handjob
    handling harvest harvesting haul heating hiding hobby holding homework horticulture housekeeping hunt
    hunting hygiene illumination imitation impersonation implementation imposition improvisation inaction
    inclusion indexing induction indulgence infiltration initiation initiative insertion insistence installation
    insulation intake interception intervention invention irradiation irrigation issuance job juxtaposition
    keeping labelling labor labour launch launching layoff learning licensing lifting limitation liquidation
    living loading lobbying locking logging logistic mailing mainstreaming maintenance making management
    managing maneuver manipulation mannerism manoeuvre manufacture manufacturing marking masonry matching
    mating meal measure merchandising milling mining mission mixing mobilization modeling modelling molding
    mulesing mustering navigation nomination numbering nutrition observance occupation operating operation
    orchestration ordering overhaul overtime pacing packaging packing parking partition passing pastime
    patrol pause penance performance photography pick pitching placement planking planning planting playing
    policing pollination positioning posting postponement practice prank precaution prep preparation presentation
    preservation prevention pricing printing privatisation procedure processing procreation procurement
    production profession programing programming project projection promotion propulsion provision publication
    publishing pursuit push quarantine quickie radiopasteurization radiosterilization raising ratification
    read reading rebuilding recital recitation recourse recreation recruiting recruitment recycling redistribution
    refrigeration registration rehearsal relaxation release relocation removal rendering rendition renovation
    repair repatriation repeal repeat repetition replication representation reproduction reservation resignation
    resort rest restraining restraint restriction retention retrieval ringing rinse ritual roleplaying
    roundup routine sacrifice safeguard sampling sanitation scour seclusion segregation sending sequestration
    service servicing setup sewing shaping shaving shearing shielding shoot shopping shower showing signing
    singing sleep sleeping smoking sojourn solo spelling spraying sprinkling staffing staining steering
    step sterilization stimulation stockpile stockpiling storage striving stunt submission substitution
    supper surrender suspension sweep synthesis take taking tapping teamwork timing tracking transcription
    translation transposition trapping trick trucking try tuning undertaking unloading upkeep usage use
    utilization ventilation venture viewing voting wait waiting wash washing watering weaving withholding
    work working workload workout worship yarding zoning
  motion: arrival bang bath beep bellow bend boating boogie bounce bow breath chase chuckle click climbing
    clutch coming commute commuting cough crawl creep crossing cruise cry dance dancing dash departure
    descent detour dip discharge dive diving drag draw drift drive dropping embrace entry escape excursion
    exodus expedition fall flight flip flying footstep foray gait gasp gaze gesture giggle glance glimpse
    grab grin grip heartbeat hike homecoming honeymoon hop howl hug hurry immigration jig jolt journey
    jump kiss kissing knock landing laugh laughter leap lift look looking lurch march marching migration
    mobility motion move movement nap nip nod odyssey onrush oscillation outing pass passage penetration
    pilgrimage pirouette pitch plunge pose posture procession puff pull pulse putt recoil reflex retreat
    return ride riding roar rocking rotation rumble run running rush sail sailing shake shuffle sigh sight
    sighting sitting skiing slip slumber smile smirk snap somersault spin splash squeal squeeze stab stampede
    stand stare stay stop stretch stride stroke stroll swallow swimming swing swipe swoop takeoff tango
    tap throw thrust tilt toss touch touchdown tour transit transport transportation travel tread trek
    trip trot tug tumble turning twist twisting vibration visit voyage walk walking weeping whistle wink
    withdrawal wobble yell
  speech: acceptance acclaim accolade account accusation acknowledgment address admission admonition advertising
    advice affirmation alert alibi allegation allusion announcement answer apology appeal applause approval
    argument assent assertion assurance authorization ban banter blame blessing bluff boo briefing broadcast
    broadcasting call caveat censure chant characterization chatter cheer citation claim clarification
    command commandment comment commentary communication complaint compliment condemnation condolence
    confession confirmation congratulation consent contention correspondence counsel criticism critique
    cue curse cursing damn declaration definition delineation demand denial denunciation depiction derision
    description dictate disclosure discourse dissent emphasis encouragement endearment endorsement evocation
    exaggeration exclamation excuse explanation exposition expression farewell feedback fiat forecast
    gag goodbye gossip greeting gripe growl guarantee hint homage hoot hum hype incitement indication
    indictment injunction innuendo insinuation instruction insult introduction invitation joke justification
    kudo lament lecture lie mention message misinformation mockery monologue nagging narration negation
    notice notification oath objection offer oration order outburst outline overview paean pardon persuasion
    petition phrasing plea pledge portrayal praise prayer preach preaching prediction prescription pretense
    pretext proclamation prognosis prohibition promise pronouncement propaganda prophecy proposal proposition
    protest publicity pun query question quotation quote rap reaffirmation reassurance rebuff recommendation
    recrimination reference referral refusal rejection remark reminder reply report reporting repudiation
    request response restatement revelation rhetoric ruling rumor sarcasm scream sermon shout shouting
    speaking speech statement storytelling suggestion summary summon swearing talking taunt tease telling
    testimony thank threat tip tribute ultimatum understatement utterance verdict vocalisation voice vow
    wail warning welcome whisper word
  study: analysis appraisal approximation assessment audit auditing audition audits autopsy calculation
    census check chromatography comparison computation count deliberation derivation detection diagnosis
    discovery dissection electrophoresis estimate estimation evaluation exam examination experiment experimentation
    exploration extrapolation identification imaging inquest inquiry inspection interrogation investigation
    judging lookup mapping measurement microscopy monitoring observation poll polling preview probe proof
    quest questioning quiz rating reconnaissance reconsideration research review revision scan scanning
    screening scrutiny search searching simulation study subtraction surveillance survey surveying tally
    tasting test testing trial ultrasound valuation verification watch watching
  meeting: accord agreement arbitration armistice assembly ballot banquet baptism barbecue bargaining
    baseball basketball bowling boxing breakfast burial campaign carnival celebration centennial ceremony
    championship chat chess circus compact competition compromise concert conciliation conference consultation
    contest convention conversation cricket debate dialog dialogue dining dinner discussion election encounter
    entertainment exhibition fair feast festival festivity final football forum funeral gala game gathering
    gig golf hearing interview lunch luncheon marathon match meet meeting muster negotiating negotiation
    orgy pact pageant parade picnic play poker premiere primary proceeding prom race racing rally reception
    reconciliation referendum rendezvous reunion revel rite rodeo roulette round sacrament safari seminar
    session show soccer spectacle sport spree summit symposium talk tennis tournament truce vote wedding
  conflict: affront aggression ambush annihilation assassination assault attack barrage battle beat beating
    bickering bite blitz blockade bloodshed blow bombing bout boycott brutality bust butchery chop clash
    coercion collision combat commotion conflict confrontation conquest controversy coup crusade cut defence
    defense defiance destruction detention deterrence disagreement discord dispute dissension duel embargo
    enslavement expulsion feud fight fighting friction fuss genocide gunfire hit holocaust imprisonment
    incursion insurrection intimidation invasion jab kick kicking kill killing lawsuit litigation massacre
    melee menace mutilation mutiny offensive onslaught opposition oppression penalty persecution polemic
    prosecution provocation punch punishment quarrel raid rampage rebellion repression reprisal resistance
    retaliation retribution revenge revolt revolution riot rivalry sabotage sanction shooting shot showdown
    siege skirmish slam slap slash slaughter smash squabble sting strife strike struggle subjugation subversion
    suicide suppression tackle terrorism torture unrest uprising uproar vengeance violence volley war
    warfare win wrestling
  offence: abuse adultery atrocity betrayal blackmail blasphemy blunder breach burglary cheating collusion
    conspiracy corruption counterfeiting crime criminality cruelty deceit deception delinquency discrimination
    disobedience embezzlement encroachment error espionage falsehood fault felony folly fraud graft harassment
    heist holdup hypocrisy inaccuracy incest inequity infidelity infringement injustice intrigue intrusion
    irregularity kickback kidnapping lapse laundering looting machination manslaughter miscalculation
    mischief misdeed mismanagement misstep mistake misuse murder neglect negligence nepotism obscenity
    offence offense omission overfishing perjury plagiarism pretence profanity prostitution quackery racism
    rape robbery scheming sham shenanigan sin smear smuggling theft trafficking treason tyranny violation
    wrong wrongdoing
  care: abortion accommodation advocacy aid alleviation appeasement assist assistance asylum backing benefit
    care charity chemotherapy childcare circumcision coaching conservation consulting contraception counseling
    cure custody deliverance dialysis education emancipation empowerment escort favor favour forgiveness
    guidance help hospitality hospitalization immunization injection lesson liberation massage mercy nursing
    outreach patronage protection psychoanalysis psychotherapy redemption rehab rehabilitation relief
    remedy rescue restoration reward salvage salvation schooling solace sponsorship stewardship supervision
    support surgery sustenance teaching therapy training transfusion transplant treat treatment upbringing
    vaccination
  transaction: acquisition agistment allocation appropriation auction award bail banking bargain bequest
    bestowal bet bid bidding billing borrowing bribe business buy buying buyout charge cofinancing commerce
    compensation consignment contribution credit deal dealing deduction deposit disbursement discount
    donation downpayment earning endowment exchange expenditure expense export finance financing funding
    gift giveaway grant import importation inheritance insurance interchange investment lease lending
    levy loan marketing merger mortgage offering outlay overpayment pay payment payoff profit purchase
    purchasing ransom rebate refund reimbursement rent rental reparation repayment retail retailing sale
    saving sell selling settlement sharing shipment shipping spending subscription subsidy supply takeover
    taxation tender trade trading transaction transfer
  change: absorption acceleration accession accretion accumulation adaptation addition adjustment adoption
    advance advancement advent aging alteration appearance assimilation attainment beginning betterment
    birth boom boost breaking breakthrough breakup broadening buildup burning burst cancellation carryover
    centralization cessation change childbirth circulation closing closure combustion comeback commencement
    communitisation completion condensation consolidation constriction continuation contraction convergence
    conversion cooling correction corrosion cracking culmination cutback decay decentralisation decline
    decomposition decrease deepening deformation demobilization demythologization depletion deposition
    depreciation desegregation deterioration development deviation differentiation diffraction diffusion
    dilution disappearance disintegration dispersion displacement dissolution distortion drainage dying
    elevation emergence emission end enlargement enrichment escalation evaporation evolution exacerbation
    expansion expiration extension extinction fermentation fission fix flow flowering fluctuation foaming
    formation fragmentation freeze freezing fusion gain globalisation graduation growth halt happening
    harmonisation headway healing hydrolysis improvement inception incorporation increase inflation inflow
    influx innovation inroad integration intensification interruption involution lessening leveling liberalisation
    magnification manifestation marginalisation maturation maximization mechanization melt melting modernisation
    modernization modification modulation multiplication mutation occurrence onset opening organification
    ossification outbreak oxidation polarization polymerization process progress progression proliferation
    propagation purification raise rationalisation readjustment realisation rebirth reclamation reconstruction
    reconversion recovery recurrence redevelopment reduction refinement reform regeneration regression
    reinforcement renaissance renationalisation renewal reorganisation reorganization replacement rescission
    restructure restructuring resumption resurgence resurrection retirement reunification reversal reverse
    revival rise saturation secretion separation shift shutdown simplification sinking slump socialization
    specialization speciation spiral split spread stabilisation stabilization standstill start starting
    stoppage strengthening subsidence success succession surge survival swell termination thaw tightening
    transformation transition transpiration trend triumph turn unfolding unification update upgrade upgrading
    upsurge upturn urbanization variation victory warming weakening winning
  harm: aberration abnormality accident addiction adversity affliction agony ailment alcoholism alienation
    allergy anarchy anemia anomaly anthrax arthritis asthma atrophy attrition autism backlog bankruptcy
    bereavement blackout blast bleeding blight blindness bloat bondage bottleneck breakdown bruise burden
    burn bushfire cancer canker captivity casualty catastrophe challenge chaos chill cold collapse coma
    complication congestion constraint contamination cramp crash crisis crunch damage danger deadlock
    death debacle debt default defeat defect deficiency deficit deformity degradation delay delirium demise
    depression deprivation desolation detriment devastation diabetes diarrhea diarrhoea difficulty dilemma
    disability disadvantage disarray disaster discomfort disease disgrace dislocation disorder disrepair
    disruption distraction distress disturbance doom downfall downside downturn drawback drought drunkenness
    dystrophy earthquake emergency epidemic erosion eruption exile explosion failure fallout famine fatality
    fatigue fever fiasco fibrosis flaw flood flooding flop flu fracture glut hallucination handicap hardship
    harm havoc hazard headache heartburn hemorrhage herpe hindrance hitch humiliation hunger hurdle hurt
    ill illness imbalance immobility impasse imperfection incident inconvenience indignity infection infestation
    inflammation influenza injury insanity insecurity insomnia instability isolation itch itching jeopardy
    ketosis lack lag leak lesion leukaemia loss madness maladjustment malaise malaria malnutrition malocclusion
    mania mayhem measle melanoma mess migraine miscarriage misery misfortune mishap mortality neurosis
    nightmare nosebleed nuisance obesity obstacle ordeal overdose overload oversupply overweight pain
    pandemic paralysis peril perturbation pitfall plague plight pneumonia poisoning pollution poverty
    predicament pressure problem quake ravage recession redundancy reflux rift risk ruin scandal scarcity
    schizophrenia sciatica sclerosis scourge scrapie scratch seizure setback shipwreck shock shortage
    shortcoming shortfall sickness slavery smallpox spill spoilage stagnation stalemate starvation std
    strain stress suffering sunburn swelling symptom syndrome torment tragedy tremor trouble tsunamis
    tuberculosis tumor tumour turbulence turmoil typhoid ulcer unemployment upheaval wastage weakness
    wear woe wound
  feeling: admiration affect affection agitation alarm amazement ambition ambivalence amusement anger
    angst anguish animosity annoyance anticipation anxiety apathy appetite appreciation apprehension arousal
    aspiration astonishment aversion awe bitterness boredom calm catharsis chagrin comfort compassion
    complacency compulsion concern confidence confusion contempt craving crush curiosity deference delight
    desire despair desperation devotion disappointment disapproval discontent disdain disgust disillusionment
    dislike dismay displeasure disregard disrespect dissatisfaction distaste distrust doubt dread dream
    eagerness ecstasy embarrassment emotion empathy enjoyment enthusiasm envy esteem exasperation excitement
    fancy fascination fear feel feeling felicity fervor fetish fondness foreboding frenzy frustration
    fulfillment fun fury gaiety glee gloom goodwill gratification gratitude greed grief grievance grudge
    guilt happiness hate hatred heartbreak hilarity hope hopelessness horror hostility hysteria impatience
    impression impulse inclination indifference indignation infatuation inhibition instinct interest intolerance
    irritation jealousy joy lethargy like liking loathing loneliness longing love lust merriment misgiving
    mistrust mood morale motivation mourning need nervousness nostalgia obsession optimism orgasm outrage
    panic passion patience patriotism penchant pessimism phobia pity pleasure preference preoccupation
    pride rage rancor rapture regard regret relish reluctance resentment respect restlessness reverence
    revulsion sadness satisfaction scare scepticism scorn sensation sensibility sentiment serenity shame
    solidarity sorrow spite surprise suspense suspicion sympathy tantrum temper temptation tenderness
    tension terror thirst thrill trance tranquility trust twinge uncertainty unease uneasiness unhappiness
    unwillingness urge want weariness whim willingness wish wonder worry wrath xenophobia yearning zeal
    zest
  thought: abstraction acquiescence afterthought aim assumption attention attitude awareness belief bias
    certainty choice comprehension concentration conception conclusion conjecture conscience consciousness
    consensus consideration contemplation conviction credo creed cynicism decision delusion design determination
    disbelief epiphany expectancy expectation experience expertise faith familiarity fantasy finding flashback
    focus foresight generalization goal grasp guess hesitation hunch hypothesis idea ideal idealism ignorance
    illusion image imagination indecision inference insight inspiration intent intention interpretation
    intuition judgement judgment knowledge meditation memory mentality misconception misunderstanding
    motive notion objective opinion orientation outlook perception perspective plan policy prejudice prevision
    purpose rationale realization reasoning recall reckoning recognition recollection reflection reminiscence
    resolution resolve retrospect schedule scheme selection sense sensing skepticism solution speculation
    stance standpoint strategy superstition supposition tactic target tenet thesis think thinking thought
    unawareness understanding view viewpoint vision will
  power: ability access accountability advantage aptitude authorisation authority autonomy birthright
    calling candidacy capability capacity chairmanship chance citizenship clout commitment competence
    control copyright derogation discretion dominance domination dominion duty easement eligibility entitlement
    exemption firepower flair foothold freedom hold immunity impunity inability independence jurisdiction
    knack lead leadership leeway liability liberty lien literacy mandate mastery membership might monopoly
    necessity obligation occupancy opportunity option ownership parole permission permit possession possibility
    potential potentiality power prerogative presidency priority privilege probability probation proficiency
    proprietorship prospect qualification reach reign remit reprieve requirement responsibility right
    say skill sovereignty suffrage supremacy sway talent task tenure title veto vocation
  relation: absence accompaniment accordance acquaintance adherence affiliation affinity alignment allegiance
    alliance analogy antagonism attachment attendance attraction balance bearing belonging bond bonding
    brotherhood camaraderie cause closeness coexistence cohesion collaboration communion companionship
    compatibility complementarity complicity concurrence condition conformity congruence conjunction connection
    consequence contact contradiction contrast cooperation correlation courtship dependence dependency
    difference discontinuity discrepancy disparity distinction disunity divergence divorce effect engagement
    equality equilibrium equivalence fellowship friendship function harmony impact impetus implication
    incentive inconsistency inequality inferiority influence interaction intercourse interdependence interference
    interplay interrelation intimacy involvement kinship liaison link linkage marriage matrimony overlap
    parity participation partnership peace precedence precondition presence primacy proximity ramification
    rapport reaction relation relationship reliance repercussion resemblance resonance result role romance
    seduction similarity similitude solitude stake superiority symmetry synergy transmission unanimity
    unison unity wedlock
  quality: absurdity abundance acceptability accessibility accuracy acidity adaptability adequacy advisability
    affluence aggressiveness alertness ambiguity appropriateness arrogance artistry attractiveness audacity
    authenticity availability awfulness badness beauty benevolence bigotry boldness bravado bravery brevity
    brightness brilliance caliber candor carelessness caution characteristic charisma charm childishness
    civility clarity coherence coldness competitiveness completeness complexity composure compulsivity
    conductivity confidentiality connotation consistency constancy continuity convenience coolness correctness
    courage courtesy craftsmanship creativity credibility credulity curvature decency dedication depravity
    desirability detachment dignity diligence directness discipline disposition diversity dogmatism durability
    earnestness ease eccentricity effectiveness efficacy efficiency egotism elasticity elegance eloquence
    eminence employability emptiness endurance enormity excellence exclusiveness existence expansiveness
    expediency fairness fame fanaticism feasibility feature fertility fidelity finality firmness fitness
    flatness flavor flavour flexibility foible forgetfulness forte fortitude frankness freshness frugality
    fullness futility gall gallantry generosity glamor glamour glory goodness grace grandeur gravity greatness
    hallmark haste health helplessness heroism homogeneity honesty honor honour horsemanship humility
    humor humour idleness illegitimacy immediacy immorality immortality importance impotence inadequacy
    incoherence incompetence individuality inefficiency inertia inexperience ingenuity innocence insolence
    instrumentality integrity intellect intelligence intensity intransigence invisibility irony irresponsibility
    kindness legality legitimacy likelihood loveliness loyalty luck luster magnetism majesty marksmanship
    masculinity maturity meaning merit moderation modesty momentum monotony morality mystique neutrality
    normalcy nudity obedience obscurity openness optimality originality overtone palatability partisanship
    peculiarity pep perfection permeability perseverance persistence personality pettiness piety plasticity
    poise polarity politeness popularity potency practicality precision predisposition pregnancy preparedness
    prestige prevalence privacy productivity professionalism profitability prominence proportionality
    propriety prosperity prudence purity quality quirk rapidity reactivity readiness realism relevance
    reliability remoteness reputation resilience respectability responsiveness richness righteousness
    rigor roughness safety salesmanship sameness sanctity sanity secrecy security sensitivity sensuality
    sentimentality seriousness severity showmanship significance silence simplicity sincerity slowness
    smoothness snobbery softness solidity sophistication soundness specificity spirituality splendor spontaneity
    stability stamina standing stardom statesmanship stature stealth stillness stoicism strength stupidity
    style subsistence subtlety sufficiency susceptibility sustainability sweetness tact taste temperament
    tenacity tendency texture thickness thrift tolerance toughness traceability trait transparency ugliness
    uniformity uniqueness universality unpredictability unreality urgency usefulness utility vagueness
    validity valor value vanity veracity versatility verve viability vigilance vigor virginity virtue
    viscosity visibility vitality vulnerability wakefulness warmth weirdness welfare wellbeing wisdom
    wit workmanship worth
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
    telecommunication template tempo tense term terminology theme theology theorem theory threshold tier
    token tone topic topography totalitarianism tourism trace trademark tradition triangle truth type
    undercurrent unknown upshot utopia vacancy vacuum vantage variable variant variety vector vertex vestige
    vibe vice vintage visual vocabulary vogue void voodoo vowel wake way white whole xenotourism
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
    blizzard block blood bloodstream bloom blossom blot blower blue blueberry boa boat body boiler bolt
    bomb bomber bone bonfire boob booby bookshelf booster boot booty booze bosom bottle bough boulder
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
    detector detergent deuterium device diamond diaper diaphragm diazinon dice dick die diesel dildo dingo
    dinosaur dioxide dioxin dipole dipper dirt disc dish disk divan dna dodo dog doll dolphin dome donkey
    donut door dope dot dough dove dragon drain drapery draught drawer dreg dress dresser drill drink
    drip drizzle dromozoa drone drop drug drum dryer duck duct dumbbell dung dust dvd dynamite eagle ear
    earring earwax easel eel effluent egg elbow electricity electrode electron electronic electronics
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
    revolver rfid rib ribbon rice rifle rig rim ring ringer ripple roach roadblock roast robe robot rock
    rocker rocket rod rodent roll roller roof rooster root rope rose rostrum rotor row rubber rubbish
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
    spore spotlight spray springer spur squall squid squirrel stag stain stair stallion stamp staple star
    starch starship statue steak steam steel steeple steer stem stereo stern steroid stew stick stimulant
    stitch stock stockade stocking stomach stone stool stopper storm stove strand stratum straw strawberry
    stray stream streetcar string strip stripe stroller strychnine stub stucco stud stuff stump styrene
    sub submarine substance substrate sud sugar sugarcane suit suitcase sulfur sun sunlight sunshine sunspot
    supernova supernovae supplement surf surface sushi swan swarm sweat sweater sweatshirt switch swivel
    sword syrup tab table tablespoon tablet tack tag tail tampon tank tanker tape tapestry tappet tar
    tattoo taxi tea tear teaspoon tee tektite telegraph telephone telescope television tent tentacle tequila
    terrier testicle testis testosterone tetrachloride textile thermocouple thermometer thermostat thigh
    thing thorn thread throat throne throttle thumb thunder thunderstorm thyroid thyroxine tick ticket
    tide tie tiger tile timber timer tin tire tissue tit titanium titty toad toast tobacco toe tomato
    tombstone tongue tonic tool tooth toothbrush toothpaste torch tornado torquer torrent torso tortoise
    towel toxin toy tractor traffic trailer train tranquilizer transducer transmitter transom transporter
    trap trash trawler tray treasure tree trigger trilobite trim trimming tripod trolley trophy trough
    trouser truck truffle trumpet trunk truss tsunami tub tube tubing tulip tuna turbine turf turkey turpentine
    turtle tusk tweed twister typewriter tyrannosaur tyre ultraviolet umber umbrella underwear uniform
    uranium urethane urinal urine uterus vaccine vagina valve van vanilla vapor vapour varnish vase vat
    vegetable vegetation vehicle veil vein velvet venom vent ventricle vertebrate vessel vest vibrator
    videotape vine vinegar vinyl violet violin virus vitamin vodka vortex vulture wagon waist wall wallaby
    wallet wallpaper walnut wand wardrobe warhead wart wasp waste water wave wax weapon weather web wedge
    weed weir werewolf whale wheat wheatgrass wheel wheelchair whip whiskey whisky wig wildcat wildlife
    willow wind winder windmill window windshield wine wing wire wiring wolf womb wood woodwork wool workbench
    worm wrap wrapper wreath wreck wrinkle wrist yacht yardstick yarn yeast yoke zebra zinc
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
    winter year yesterday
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
event_nouns: abdication abduction acknowledgement acquittal adoration aggravation airstrike altercation
  amnesia amnesty annexation annulment articulation authentication awakening bailout banishment blockage
  bombardment brawl bribery bronchitis bullying capitulation celibacy colonization commemoration commendation
  concealment confiscation conscription consecration consolation constipation convulsion coronation counterattack
  cowardice crackdown cremation deafness defamation defection deforestation degeneration dehydration deletion
  demolition demotion deportation desertion devaluation digestion dishonesty dispersal disqualification
  diversification dizziness doping download dysfunction eczema edema ejection elaboration emigration enlightenment
  enumeration evasion eviction exhaustion expropriation extermination extortion extradition falsification
  fasting fertilization filming filtration fixation flattery flirtation fright fundraising grimace grunt
  guardianship handover hepatitis hijacking hiring immersion impeachment implantation inauguration incarceration
  infertility infusion ingestion inhalation inoculation insolvency intoxication inversion jubilation legalization
  leukemia liberalization makeover malfunction measles mediation melancholy meningitis mitigation nationalization
  obstruction optimization outcry overthrow paranoia presumption privatization psychosis purge rash rebound
  rebuttal refutation remission renunciation reopening repentance reprimand reproach revocation rupture
  secession slander slowdown sneeze spasm sprain treachery validation vandalism vomiting willpower yawn
other_nouns: motorcycle server folder bacterium monday tuesday wednesday thursday friday saturday january
  february april june july august september october november december
