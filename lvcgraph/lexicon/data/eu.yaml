# Model-labelled: written from knowledge of the language and lists of frequent lemmas, without consulting any annotation.
# docs/lexicon.md explains each key.
light_verbs: egin izan ukan eduki eman hartu jaso jokatu burutu jasan pairatu sentitu bete gauzatu eskaini
  bizi eragin bota jarri erakutsi agertu ospatu sufritu edun eraman behar_izan nahi_izan erdietsi aurkeztu
  ipini garatu mantendu nozitu erabili gozatu jo lortu
usually:
  egin: adierazpen agerraldi ahalegin aipamen aitorpen akats akusazio aldaketa aldarrikapen alderaketa
    amets analisi apustu ariketa atentatu atxiloketa aukeraketa aurkezpen aurkikuntza aurreikuspen aurrerapen
    autokritika azterketa baieztapen balorazio banaketa barre batzar behaketa bekatu bereizketa bidaia
    bilaketa bilera bilketa bisita borroka bozketa burla dantza defentsa dei deialdi deskribapen diagnostiko
    ebakuntza ebaluazio egonaldi ekarpen ekintza elkarretaratze elkarrizketa entrenamendu entsegu eraso
    erosketa erreferentzia erreforma erregu erreklamazio errepaso errieta esfortzu eskaera eskaintza eskari
    esperimentu eztabaida eztul galde galdeketa galdera garbiketa garrasi geldialdi gogoeta gomendio gonbidapen
    greba harrera hasperen hausnarketa hautaketa hautu hitzaldi hobekuntza hutsegite ibilaldi ihes ikasketa
    ikerketa ikuskapen inbertsio inkesta interpretazio iradokizun iragarpen irakurketa irri irribarre
    iruzkin iruzur iseka jarraipen jaurtiketa jauzi kalkulu kanpaina keinu kirol komentario konparazio
    kontrol kontsulta kritika kudeaketa lan lanuzte lapurreta lo manifestazio mehatxu miaketa mugimendu
    negar negoziazio neurketa ohar oihu omenaldi operazio ordainketa otoitz planteamendu presio proba
    promesa propaganda proposamen protesta saiakera sakrifizio salaketa salmenta salto solas traizio tranpa
    tratu txalo txango zin zuzenketa
  izan/ukan/eduki/*edun: ahalmen arazo ardura arrakasta asmo ausardia begirune beldur bilakaera borondate
    desio duda elkarrizketa eragin erantzukizun erreakzio errespetu eskarmentu eskubide eskumen esperantza
    esperientzia eztabaida fede gaitasun gaixotasun garrantzi gogo harreman helburu interes iritzi irrika
    istripu itxaropen jarrera joera jokabide kezka konfiantza lesio liskar lotura menpekotasun ohitura
    pazientzia portaera premia sukar susmo zailtasun zalantza zaletasun
  eman: abisu agindu aholku argibide azalpen babes baimen begirada besarkada boto dimisio emanaldi erantzun
    errepaso errezital gomendio hitzaldi informazio iritzi jauzi jipoi kolpe kontzertu laguntza laztan
    lekukotasun mintzaldi musu onespen ongietorri oniritzi ostiko paseo prentsaurreko salto sostengu testigantza
    tratamendu ukabilkada zaplazteko
  hartu: arnasa atseden atsedenaldi bainu deliberamendu deskantsu dutxa erabaki konpromiso mendeku neurri
    susto
  jaso: agindu aholku babes bisita dei erantzun eraso eskaintza gonbidapen heziketa hezkuntza irain jipoi
    kolpe kritika laguntza laudorio mehatxu omenaldi prestakuntza proposamen sostengu tratamendu tratu
    txalo zigor
  jokatu: final finalerdi neurketa norgehiagoka paper partida partidu rol
  burutu: analisi atentatu azterketa bilera ebakuntza ekintza eraso esperimentu ikerketa jarduera kanpaina
    lan miaketa operazio
  gauzatu: ekintza eraso inbertsio operazio
  jasan/pairatu/sufritu: aldaketa beherakada diskriminazio eraso galera indarkeria istripu jazarpen kalte
    lesio mehatxu porrot presio tortura
  sentitu: amorru beldur gorroto inbidia kezka lotsa maitasun min miresmen pena poz tristura
  bete: funtzio paper rol
  eskaini: azalpen emanaldi hitzaldi kontzertu laguntza prentsaurreko
  jarri: arreta errekurtso helegite salaketa
  bota: begirada galdera hitzaldi irrintzi oihu
  eraman: bizimodu
pairs:
  egin: abiaketa abortu adar-jotze adierazpide afari agerpen agur ahalegintxo aharrausi aiene aieru aipu
    aitormen aitortza akordio aldarri alde alegazio algara aliantza amarru antolaketa antzezpen apelazio
    arakatze arau-hauste argibide argiketa argitalpen argudiaketa arnasa arnasaldi arrantza arrazoiketa
    arrazonamendu asanblada asmakizun astakeria ateraldi atseden atsedenaldi atzera atzerakada atzerapauso
    auditoretza auditoria aukera aurkezpen-ekitaldi aurre aurredenboraldi aurreikusketa aurrekontu aurrera
    aurrerabide aurrerakada aurrerapauso autopsia azalpen azoka azpijoko azterketa-lan azterlan bahiketa
    balantze balentria balioespen barau basakeria bat batuketa bazkari begirada behera beherakada beherapen
    berba berbaldi bereizkeria bereizkuntza beroketa berrantolaketa berregituraketa berrikuntza berrikusketa
    berrikuspen berritze besarkada bidegabekeria biderketa bihurrikeria bijilia bilakaera bilkura biltzar
    biopsia bira biraketa birmoldaketa birpasa bisitaldi bitartekaritza bitartekotza bizimodu bizitza
    bizkortze blokeo boikot bonbardaketa borrokaldi bortxaketa botazio boto broma buelta bultza bultzada
    dantzaldi debate debut definizio deiadar deklarazio delitu denboraldi denboraldi-aurre desafio desbideraketa
    desfile deskontu deskripzio desobedientzia diagnosi dibulgazio dieta diru-bilketa diseinu disimulu
    diskriminazio diskurtso dohaintza doikuntza doktoretza doministiku duda ebazpen eboluzio edizio egiaztaketa
    egiaztapen egintza egokiketa egokitzapen eguneraketa eguneratze ehiza ekarpentxo ekimen ekinaldi ekitaldi
    ekografia ekoizpen elizkizun elkarlan elkartruke emanaldi entzierro epaiketa eraberritze erabilera
    eragiketa eraikuntza erailketa erakusketa erakustaldi eraldaketa erantzun erasoaldi erdiraketa ergelkeria
    erkaketa erlojupeko erokeria erradiografia errakuntza erreberentzia errebindikazio errebote erredakzio
    erreferendum erregimen erregistro erregulazio errehabilitazio errekor errekuperazio errekurtso errelebo
    erremate erreportaje erreprotxe erreserba erresistentzia erretiro errezital erritu erromesaldi erronka
    errore eserialdi eskabide eskakizun eskalada eske esku-hartze esleipen espedizio espekulazio espezializazio
    espioitza esplikazio esplorazio esportazio esprint estimazio estortsio estreinaldi estropada etapa
    eten etenaldi ezetz eztanda falta feria festa fitxaketa formazio gain gaiztakeria garapen garraio
    gastu gehiegikeria geldiketa geldiune genozidio gerra gestio goi-bilera gol gomuta gonbit gora goraipamen
    gorakada gorazarre gorespen gose-greba grabaketa grabazio guardia gudu haginka hanka-sartze harpidetza
    harrapaketa hats hautapen hauteskunde hazkunde hedapen hegaldi hegan helegite hileta hileta-elizkizun
    hilketa hipotesi hitz hitzarmen hitzordu hizketa hizketaldi hobera hurbilketa hurbilpen hustuketa
    huts ibilbide ibilketa idazketa identifikazio igeri igoaldi igoera ihardespen ihesaldi ikastaro ikerketa-lan
    ikerkuntza ikerlan ikuskaketa ikuskaritza ikuskizun ikustaldi imintzio inaugurazio indar indusketa
    inportazio inskripzio instalazio interbentzio intziri irain iraultza irekiera irregulartasun irrintzi
    irteera irtenaldi isuri isurketa itaun itun itxialdi itzuli itzulpen izapide izen-emate izendapen
    jaialdi jaitsiera jakinarazpen jaramon jarduera jarduketa jardun jardunaldi jasoaldi jazarpen jeitsiera
    joan-etorri joanaldi jokaera jokaldi joko jolas justifikazio kalejira kaleratze kalte kantu karrera
    kasu keinada kenketa kexa kexu kirurgia kiñu koalizio kobrantza kolaborazio komunikazio konbinazio
    kongresu konparaketa konponketa konpromiso kontaketa kontra kontraeraso kontratazio kontratu kontzentrazio
    kontzertu kontzesio kontzientziazio koordinazio koprodukzio korrika kosk kotizazio krimen kronika
    kuluxka laburpen lagin laguntza lan-saio lanketa lantxo lasterketa laudorio laztan leher leherketa
    lehia lehiaketa lekualdaketa likidazio liskar lizentziatura loaldi lokuluxka lurreratze luzaketa mahai-inguru
    maniobra mantenimendu mantentze-lan maratoi marka marmar martxa masaje master matrikula matrikulazio
    memoria mesede meza miatze min mintegi mintzaldi mirari mobilizazio moldaketa murrizketa musu negoziaketa
    negozio norgehiagoka obra ofentsiba oharpen ohartarazpen oker okerkeria okerrera oldarraldi oles ongietorri
    opari oposizio ordezkaketa ordezkapen oroitzapen orro ospakizun ostikada ostiko otoi paktu parte-hartze
    partida partidu pase paseo paseoaldi pausa pauso penalti penitentzia plan plangintza planifikazio
    planto praktika prebentzio prentsaurreko prestaketa prestakuntza produkzio programazio proiektu proiekzio
    promozio pronostiko prospekzio prozesio publizitate sabotaje sailkapen saio sake salbuespen salerosketa
    sarekada sarraski sarrera saskiratze sendaketa sentsibilizazio siesta simulazio sintesi so solasaldi
    soldadutza su-eten suposizio sustapen tailer talka tanto tasazio terapia tesi test tirakada tiraketa
    tiraldi tiro tiroketa tontakeria topaketa topaldi topo torneo tramite transakzio transferentzia transformazio
    transkripzio transplante trantsizio tratamendu trebakuntza triskantza trufa trukaketa truke txaloaldi
    txantxa txapelketa txertaketa txikizio txiste txistu txorakeria udalbatzar ukabilkada uko ulu urraketa
    urrats usin ustiaketa ustiapen xantaia zabalkunde zaintza zalantza zatiketa zaunka zeharkaldi zehaztapen
    zenbaketa zenbatespen zentzugabekeria zerbitzu zeremonia ziaboga zirri zizpuru zorakeria zotin zozketa
    zundaketa zurrumurru zurrunga zuzendaritza
  izan/ukan/eduki/*edun: abagune abantaila abilezia aburu adiera adikzio adimen adiskidetasun adore adostasun
    afizio ageri agindu aginpide aginte ahal ahalbide ahulezia ahultasun aiherkunde aitorpen aitortza
    aitzakia akats akordio alaitasun aldaketa aldarte alde alergia alternatiba amaiera amesgaizto amets
    amets-gaizto amorru anbizio anemia antsietate antz antzekotasun aplikazio argudio arrazoi arrazoibide
    arreta arrisku askatasun asma aspirazio atsegin atxikimendu atzerakada atzerapen aukera aurreikuspen
    aurreiritzi aurrekari aurrerapen autoestimu autonomia autoritate auzi axola babes baimen baliagarritasun
    balio baliotasun balorazio balore batzar begikotasun behar beharkizun beharrizan beherakada beherapen
    berbaldi berdintasun berezitasun berme berri bertute betebehar bihotzeko bihurritu bilera bilkura
    bizi-itxaropen bizikidetza bizimodu bizipen bizitza bokazio borroka botere boto-eskubide bukaera bultzada
    buruhauste burujabetza buruko-min damu debeku dedikazio defizit dependentzia depresio desabantaila
    desadostasun desberdintasun desira desoreka diabetes diferentzia diru-arazo diziplina dohain duintasun
    ebakuntza eboluzio efektu egarri eginkizun egitasmo egiteko egokitasun egonkortasun eite ekarpen ekimen
    elbarritasun elkarreragin emaitza enfrentamendu erabilera erabilgarritasun eraginkortasun eragozpen
    erantzun erantzunkizun eraso eritasun erlazio eroriko erorketa erraztasun errendimendu errentagarritasun
    erreparo erresistentzia errezelo erronka erru erruki esanahi eskaera eskaintza esku-hartze eskuduntza
    espero estimazio estimu estrategia estres estutasun etekin etorkizun etsipen ezadostasun ezagupen
    ezagutza ezaugarri ezbehar ezberdintasun ezgaitasun ezin ezinegon ezintasun ezjakintasun eztul ezusteko
    falta fama fidagarritasun fobia frustrazio funtzio gabezia gaitz gaitzespen galera garaipen garapen
    gatazka gehiengo gehikuntza gertakari gogoko gomuta gorabehera gorakada gorroto gose grina gripe gupida
    gura gustu gustuko gutizia hantura har-eman harrera harridura harrotasun hartu-eman hartueman haserre
    hasiera haustura hautu hazkunde hedapen herra herrimin hies higuin hitzordu hizketaldi hobekuntza
    hondamen hutsegite hutsune ideia ideologia igoera ika-mika ikara ikusmin ikusmolde ikuspegi ikuspuntu
    ilusio immunitate inbidia indar indarraldi independentzia infartu infekzio informazio iniziatiba inpaktu
    inplikazio inportantzia inpresio intentzio irabazi iraunkortasun iraupen irizpide irrits irtenbide
    irudipen iskanbila istilu itxura izaera izen izu jabetza jaitsiera jakinmin jakintza jarraipen jarraitutasun
    jatorri jokaera joko jomuga kalapita kalitate kalte kapazitate karisma katarro kemen kexa koherentzia
    komunikazio konbentzimendu konexio konpetentzia konplexu konplikazio konplizitate konponbide konpromiso
    kontaktu kontraesan kontratu kontrol kontzientzia kostu krisi kritika kulpa kuriositate laguntasun
    laguntza lan-esperientzia lan-harreman lankidetza larritasun lasaitasun lege legitimitate lehentasun
    lehia leialtasun lilura lizentzia logale lorpen lotsa maitasun maite maiztasun malgutasun mania matxura
    mehatxu mendekotasun merezi merezimendu meritu mesfidantza metodo min minbizi miresmen misio motibazio
    motibo muga mugikortasun murrizketa nagusitasun nahasmen nahasmendu nahi nahiago nahikeria nazka negoziazio
    neke nortasun nostalgia obligazio obsesio ohore oihartzun oinarri onarpen ondoez ondorio onespen oniritzi
    onura ordezkaritza oreka oroimen oroitzapen osasun osasun-arazo ospe oztopo parada partaidetza parte
    parte-hartze pasio patu pena pentsamendu pertzepzio pisu plan porrot portaera-arazo posibilitate posizio
    poz prebisio presa presentzia presio prestakuntza prestigio prestutasun pribilegio problema proiektu
    propietate proposamen protagonismo sarbide segurtasun sen sentiberatasun sentimendu sentsazio sentsibilitate
    sesio sexu-harreman sinesgarritasun sinesmen sineste sinpatia sintoma solasaldi soluzio sostengu subiranotasun
    suerte sufrimendu sumin taktika talentu talka tankera tendinitis tentazio tentsio tirabira topaketa
    traba tradizio tratamendu tratu trauma trebetasun tristura txantza ulermen urritasun uste ustekabe
    xantza xede zabalkunde zauri zentzu zeregin zeresan zerikusi zilegitasun zio zirrara ziurtasun zor
    zorabio zorion zoritxar zorte zuhurtzia zulatze
  eman: abiso absoluzio aburu adibide adierazpen adierazpide adio adostasun agur aholkularitza aipamen
    aitorpen aitortza albiste aldaketa amnistia argitasun argudio arrapostu arrazoi arreta asistentzia
    astinaldi astindu atsegin atxikimendu atzerapauso aurrerapauso azalpide baietz baiezko balio balorazio
    barkamen bedeinkapen bedeinkazio begiradatxo begiratu begiratutxo belarrondoko berba berbaldi berme
    berrespen berri bertsio besarkadatxo bira birpasa boz buelta bultza bultzada bultzadatxo bultzakada
    burukada definizio deklarazio diagnostiko diosal diru-laguntza dirulaguntza diskurtso dolumin ebazpen
    egur elkarrizketa emaitza epai erabaki erabilera erakustaldi errekonozimendu errendimendu erreplika
    errieta eskarmentu esker esker-on eskola esplikazio estaldura estatu-kolpe estimazio ezetz ezezko
    fereka finantzaketa formazio froga gainbegirada gainbegiratu garrantzi haginkada harrera heziketa
    hezkuntza hitz hozkada ibilaldi ihardespen ikasgai ikastaldi ikastaro ikuskizun ikuspegi ikuspuntu
    indultu instrukzio interpretazio irakaskuntza irakaspen irizpide itzuli itzulinguru jakinarazpen jarraibide
    jauzitxo kalte-ordain kalteordain klase kolpetxo konferentzia konpentsazio konpromiso kontseilu kontu
    kreditu labankada laguntasun lehentasun lekukotza lezio mailegu makilakada masaileko masaje meza mezu
    muturreko muxu notizia ohar oharpen ohartarazpen onarpen ordain ordena ostikada parte pase paseotxo
    pauso pausu pintzelkada pot prestakuntza promes promesa pronostiko saio sari sastakada seinale sententzia
    sermoi sinesgarritasun solasaldi sorospen subentzio sustengu tratu tratu-txar txalo txango ukitu ukondokada
    urrats urratstxo xehetasun zantzu zaplada zartada zartako zartateko zehapen zehaztasun zerbitzu zigor
    zin zorion zurrutada
  hartu: abantaila abisu agindu aholku akordio amorru apunte ardura arnasaldi arreta arrisku askatasun
    asmo astindu aterpe atsegin atsekabe aukera aurrea babes baimen baja bataio beldur betebehar deklarazio
    desengainu determinazio disgustu ebazpen eginbehar eginkizun egiteko egur eguzki-bainu ekimen erantzukizun
    erantzunkizun errebantxa errefuxio errespetu erretiro erronka eskarmentu eskola esku-hartze estimu
    eszedentzia ezinikusi ezusteko formazio funtzio gaitz gogo gorroto gozamen gustu haserre hats hautu
    heziketa higuin hitzarmen hotzeri ikara ikasgai ikastaro ikuspegi ikuspuntu informazio iniziatiba
    irakaspen isun izu jarrera jaunartze jipoi joera jokabide kalte katarro kautela kezka klase kolpe
    konpromezu kontsolamendu kontu kreditu laguntza lan lasaitasun lasaitu lesio lezio libertate lizentzia
    lo lotsa mailegu maitasun masaje min mozkor nahigabe neke ohar opor oporraldi ostatu ostiko partaidetza
    parte pena plazer portaera posizio poz pozaldi prebentzio prestakuntza protagonismo samin siesta sorpresa
    terapia tratamendu ukabilkada ustekabe xedapen zauri zeregin zigor zin zor
  jaso: abisu agur aholkularitza aipamen aitorpen aitortza akusazio alegazio amnistia animo arbuio argibide
    arreta asistentzia astindu atxikimendu azalpen baietz baiezko baieztapen baimen balorazio barkamen
    bedeinkapen begirune berrespen berri besarkada boto bultzada deialdi diagnostiko diru-laguntza dirulaguntza
    dohaintza egur ekarpen elkartasun enkargu epai eragin erreklamazio errekonozimendu errespetu errieta
    eskabide eskaera eskakizun eskari esker eskola ezetz ezezko falta finantzaketa finantziazio formazio
    gaitzespen galdera gomendio gonbit goraipamen gorazarre harrera helegite ikastaro indultu informazio
    inpaktu iradokizun irakaskuntza irakaspen isun izendapen jakinarazpen jarraibide kalifikazio kalte
    kalte-ordain kalteordain kexa kimioterapia kondena konfiantza konpentsazio kontsulta kreditu labankada
    laguntasun lezio mailegu maitasun mandatu musu oharpen ohartarazpen oihartzun onarpen onespen ongietorri
    oniritzi ordain ordainketa ordainsari orientazio ostikada ostiko pase porrot presio prestazio salaketa
    sari sastakada sententzia sorospen subentzio sustengu terapia tiro tortura transplante tratu-txar
    txaloaldi txertaketa txistu txistukada ukabilkada zaintza zaplazteko zartako zauri zehapen zerbitzu
    zorion
  jokatu: apustu borroka borrokaldi buruz-buruko denboraldi derbi desafio erlojupeko esprint estropada
    etapa fase final-laurden final-zortziren finalaurre finalaurreko funtzio itzuli jaialdi jardunaldi
    joko kanporaketa kanporaketa-partida kopa lagunarteko lasterketa lehia lehiaketa liga ligaxka luzapen
    maratoi mundial partidutxo play-off playoff proba rally saio sari set torneo txanda txapelketa
  burutu: agerraldi ahalegin aldaketa ariketa atxiloketa aurkezpen azterlan bahiketa balorazio banaketa
    batzar behaketa berrikuntza bidaia bilaketa bilketa bilkura biltzar bisita bozketa delitu denboraldi
    diagnostiko ebaluazio eginkizun egitasmo egokitzapen egonaldi ekimen ekitaldi elkarretaratze elkarrizketa
    entrenamendu entsegu eragiketa eraldaketa erasoaldi erosketa erreferendum erreforma esku-hartze espedizio
    galdeketa garbiketa gogoeta grabaketa greba hausnarketa hautaketa hegaldi hilketa hobekuntza ibilaldi
    ibilbide igoera ikasketa ikastaro ikerlan ikuskapen inbertsio indusketa inkesta itzuli izapide jarduketa
    jardun jardunaldi jarraipen jokaldi kalkulu konponketa kontrol kontsulta kudeaketa lapurreta lasterketa
    manifestazio misio mobilizazio moldaketa murrizketa negoziazio neurketa obra ofentsiba omenaldi ordainketa
    ospakizun plan praktika prentsaurreko proba proiektu protesta prozesu saiakera saio salmenta sarekada
    topaketa tramite transferentzia transplante tratamendu zeharkaldi zeregin
  jasan/pairatu/sufritu: abusu antsietate arazo arrazakeria astindu atentatu atxiloketa atzerakada atzerapen
    bahiketa bakardade bazterketa bereizkeria bidegabekeria bihotzeko bihurritu bilakaera biolentzia blokeo
    boikot bonbardaketa bortizkeria bortxaketa bullying burla debeku depresio ebakuntza egarri eragin
    eragozpen eraldaketa erasoaldi erbeste eritasun eroriko erorketa erredura errepresio eskasia espetxealdi
    esplotazio estres estualdi etenaldi ezbehar ezegonkortasun gabezia gainbehera gaitz gaixotasun gatazka
    gehiegikeria gerra gorabehera gorakada gose gosete haustura higadura hondamendi igoera inbasio infartu
    infekzio inpaktu irain iruzur iseka isolamendu jaitsiera jipoi kaleratze kolpe krisi kritika kutsadura
    langabezia lapurreta larrialdi lehorte lurrikara matxura menderakuntza mespretxu min minbizi miseria
    murrizketa mutazio nahigabe narriadura oinaze okupazio ondorio operazio oztopo pobrezia salaketa setio
    sufrimendu sute talka tentsio transformazio tratu tratu-txar trauma uholde umiliazio urritasun zailtasun
    zapalkuntza zartako zauri zentsura zigor
  sentitu: alaitasun antsietate ardura atsegin atsekabe atxikimendu bakardade bake begirune behar beharrizan
    bulkada damu desio desira egarri elkartasun emozio enpatia erakarpen errespetu erru erruki estimu
    estutasun etsipen ezinegon ezintasun falta frustrazio gabezia gogo gose gozamen grina gupida harridura
    harrotasun haserre herra herrimin higuin hunkidura ikara inpotentzia interes irrika izu jakinmin jelosia
    konfiantza larritasun lasaitasun lilura mesfidantza mespretxu nahigabe nazka nekadura neke nostalgia
    oinaze plazer premia presio samin samurtasun sinpatia sumin tentazio urduritasun zirrara zorabio zorion
  bete: ardura betebehar eginbehar eginkizun egiteko erantzukizun jarduera kondena lan misio zerbitzu
    zeregin zigor
  gauzatu: ahalegin aldaketa analisi ariketa atentatu atxiloketa aurkezpen azterketa azterlan bahiketa
    balorazio banaketa behaketa berrikuntza bisita bozketa diagnostiko ebaluazio eginkizun egitasmo egokitzapen
    ekimen elkarretaratze elkarrizketa entrenamendu entsegu eragiketa eraldaketa erasoaldi erosketa erreferendum
    erreforma esku-hartze espedizio esperimentu galdeketa garbiketa gogoeta greba hausnarketa hautaketa
    hilketa hobekuntza ikastaro ikerketa ikerlan ikuskapen indusketa inkesta izapide jarduera jarduketa
    jardun jarraipen kanpaina konponketa kontrol kontsulta kudeaketa lan lapurreta manifestazio misio
    mobilizazio moldaketa murrizketa negoziazio ofentsiba ordainketa plan praktika proba proiektu protesta
    saiakera salmenta sarekada tramite transferentzia transplante tratamendu zeregin
  eskaini: agerraldi agur aholku aholkularitza argibide arreta asistentzia aurkezpen babes begirada berbaldi
    berme elkarrizketa elkartasun erakustaldi erantzun erresistentzia errezital eskola estaldura formazio
    harrera heziketa hezkuntza ikastaro ikuskizun ikuspegi informazio irakaskuntza irribarre laguntasun
    mintzaldi omenaldi ongietorri orientazio prestakuntza saio solasaldi sostengu tailer testigantza tratamendu
    tratu txalo txaloaldi xehetasun zaintza zerbitzu
  bizi: abentura aldaketa amesgaizto bakardade beherakada bizimodu bizipen bizitza drama egoera emozio
    eraldaketa esperientzia estualdi estutasun gainbehera gatazka gerra gertakari gorakada harreman hazkunde
    iraultza istilu krisi larrialdi loraldi maitasun pasadizo sufrimendu susperraldi tentsio tragedia
    zirrara
  bota: agur akusazio aldarri algara barre-algara begiratu berbaldi birao dei deiadar desafio diskurtso
    doministiku errieta erronka garrasi gezur hasperen hipotesi hitzalditxo irain iritzi iruzkin jaurtiketa
    komentario korroskada kritika kuluxka lo-kuluxka madarikazio mehatxu orro ostikada ostiko penalti
    proposamen purrustada sake sermoi siesta tiro txiste zin zizpuru
  jarri: adibide ahalegin aitzakia ardura auzi-eske demanda enfasi erreklamazio esperantza fede gogo grina
    ilusio interes isun itxaropen kereila kexa konfiantza kontu zigor
  erakutsi/agertu: abilezia adore adostasun ahultasun ardura asmo atxikimendu aurkakotasun ausardia babes
    begirune beldur borondate desadostasun elkartasun errespetu esker eskuzabaltasun gaitasun gaitzespen
    gogo grina harridura haserre heldutasun indar interes irmotasun jakinmin jarrera joera jokabide kemen
    kezka konfiantza konpromiso leialtasun maitasun mesfidantza nagusitasun nahi portaera poz prestutasun
    sendotasun sentsibilitate sintoma trebetasun zalantza zaletasun
  ospatu: asanblada azoka batzar bilera bilkura biltzar bozketa ekitaldi elizkizun epaiketa erreferendum
    ezkontza festa hauteskunde hileta jai jaialdi jardunaldi kongresu lehiaketa meza omenaldi topaketa
    txapelketa zeremonia
  eraman: abantaila ardura bizi bizitza borroka desengainu dieta disgustu erantzukizun ezusteko ikerketa
    jarduera jarraipen kanpaina kontabilitate kontrol kudeaketa negoziazio politika sorpresa susto zuzendaritza
  lortu: adostasun akordio arrakasta aurrerapen berdinketa emaitza garaipen lorpen
  nozitu: abusu aldaketa antsietate arazo arrazakeria astindu atentatu atxiloketa atzerakada bahiketa
    bakardade bereizkeria bidegabekeria bihotzeko bihurritu bilakaera biolentzia blokeo boikot bonbardaketa
    bortxaketa bullying burla debeku depresio ebakuntza egarri eragin eragozpen eraldaketa eraso erasoaldi
    erbeste eritasun eroriko erorketa erredura eskasia espetxealdi esplotazio estres estualdi etenaldi
    ezbehar ezegonkortasun gabezia gainbehera gaitz galera gatazka gehiegikeria gerra gorabehera gorakada
    gose gosete haustura higadura hondamendi igoera inbasio infartu infekzio inpaktu irain iruzur iseka
    isolamendu jaitsiera jipoi kaleratze kalte krisi kritika kutsadura langabezia lapurreta larrialdi
    lehorte lurrikara matxura menderakuntza mespretxu min minbizi miseria mutazio nahigabe narriadura
    oinaze okupazio ondorio operazio oztopo pobrezia salaketa setio sufrimendu sute talka tentsio transformazio
    tratu-txar trauma uholde umiliazio urritasun zailtasun zartako zauri zentsura
  bizitu: aldaketa bakardade beherakada bizimodu bizipen bizitza drama egoera emozio eraldaketa esperientzia
    estualdi estutasun gainbehera gatazka gerra gertakari gorakada harreman hazkunde iraultza istilu krisi
    loraldi maitasun pasadizo sufrimendu susperraldi tragedia zirrara
  ipini: adibide ahalegin aitzakia ardura arreta auzi-eske enfasi erreklamazio errekurtso esperantza fede
    gogo grina helegite ilusio interes itxaropen kereila kexa konfiantza kontu salaketa
  aurkeztu: alegazio demanda dimisio erreklamazio errekurtso eskabide eskaera eskaintza eskari hautagaitza
    helegite kereila kexa mozio proposamen salaketa zuzenketa
  erdietsi: adostasun akordio arrakasta aurrerapen berdinketa emaitza garaipen
  garatu: ekintza ikerketa jarduera jardun lan
  mantendu: bilera elkarrizketa eztabaida kontaktu
  jo: dei irrintzi kolpe oihu ostikada ostiko tiro txalo txistu ukabilkada
rarely:
  galdu: aukera beldur eskubide indar interes itxaropen konfiantza konorte kontrol
  hasi: bidaia borroka greba ikerketa kanpaina lan negoziazio
  mantendu: harreman itxaropen jarrera kontrol lasaitasun
  hartu: abiadura autobus diru garrantzi hegazkin indar kafe konfiantza liburu ohitura tren ur
  egin: diru disko egun errepide etxe film gauza kilometro liburu mahai ogi ordu urte zati
  izan/ukan/eduki: alaba auto biztanle denbora diru egun emakume etxe gauza gizon haur kide lagun liburu
    metro ordu pertsona seme talde ume urte
  eman: denbora diru egun liburu ordu ur urte
  jo: gitarra piano
  jarri: bonba izen
  jaso: datu diru euro gutun liburu sinadura
  bota: baloi bonba pilota ur
  bete: lege leku urte
  eraman: arropa diru etxe ospitale
  lortu: diru domina puntu
  erakutsi: argazki
idioms:
  egin: adar aurpegi azpi begi belarri bero bide bihotz bizkar buru denbora elur entzungor esku euri ez-ikusi
    gailur gau gor hanka haragi hezur hondo hordago hotz itxura izkin kale klik kuku leku lur men muga
    mus muzin ospa pot punta saihets su tarte tira toki txint txintik ur zart zilipurdi zirkin zirt zubi
  eman: aditzera ahanztura amore argi argitara arima arnasa ate aurpegi azken-arnasa begi belarri bide
    bihotz bizi bizkar buru esku eskutik ezagutzera fruitu gorputz haize hanka hats hauspo hegal hizpide
    itxura izen jakitera kaña kontu leku lekuko lepo lur odol paso su tarte toki traza txanda zer-esan
    zeresan
  hartu: abegi aginte-makila aho ahotan aintzakotzat aintzat aire arma asti aurre barne begi belarri bide
    bihotz bizkar buru denbora eguzki eredu erro esku ezkontide forma gain gaizki gidaritza gogoan gorputz
    haize hanka hanka-sartze hegal hegaldi hitz ihes itxura kolore kontuan kutsu leku lekuko lema lepo
    lur makila martxa mende mendean menpe menpean norabide oin oinarri ondo serio su sustrai tankera tarte
    toki traza txanda txantxa
  izan: aho azal barrabil barren barru begi begi-bistan belarri bihotz bistan bizkar buru erro esku eskuartean
    eskura ezpain gako giltza gogoan hezur hizpide jomugan kontuan leku lepo mende menpe mihi odol sudur
    sustrai toki zain
  jo: adar alarma ate atze aurre azpi begi behe bide bular buru eguzki gailur gain gogor goi haize hanka
    hegal hondo huts kale kanpai larru lur muga ontzat porrot punta sabai su tripa txartzat zoko
  sartu: adar atzapar begi belarri buru esku hanka hatz indarrean mutur sastada sudur zaku ziri
  jarri: abia abian adar ageri agerian aurpegi auzi azal azpimarra begi belarri belaun bizkar buru esku
    ezbai galga hanka harri hatz indar indarrean itu jomuga koloka kolokan lehen-harri mahai martxa martxan
    oin praktika puntu zalantza zalantzan zepo zigilu
  bota: amu apar ate begi begirakune behazun bits buru erro erru esku etxe harri hordago izerdi lore odol
    sare su sustrai toalla zakar
  galdu: arnasa bide bizi buru denbora hari hitz ipar iparra lo lur norabide oin sen tren
  altxatu/jaso/goratu: ahots bandera begi bekain buru esku
  makurtu: belarri belaun bizkar buru lepo
  zabaldu/ireki: aho ate begi belarri beso bide bihotz esku hegal leiho
  itxi: aho ate begi belarri bide zauri ziklo
  estutu: esku gerriko hagin hortz ipurdi torloju uhal ukabil
  atera: arantza argi argitara atzapar aurpegi azazkal begi bular buru etekin hanka hortz kolore kontu
    larru mihi plaza zapi zuku
  eraman: aurre bide buru gurutze haize katu palma txapel ur
  hautsi/apurtu: adar bihotz buru hezur hitz isiltasun izotz lantza marka molde
  garbitu: aurpegi esku
  utzi: agerian aho albo alde arrasto azal aztarna bake bazter bide esku larru lorratz zapore zintzilik
  berotu: belarri buru ipurdi
  ukan/eduki: aho azal barrabil barren barru begi begi-bistan belarri bihotz bistan bizkar buru erro esku
    eskuartean gako giltza gogoan hezur hizpide jomugan kontuan leku lepo mende menpe mihi odol sudur
    sustrai toki zain
  ipini: abia adar ageri aurpegi auzi azal azpimarra begi belarri belaun bizkar buru esku ezbai galga
    hanka harri hatz indar itu jomuga koloka lehen-harri mahai martxa oin praktika puntu zalantza zepo
    zigilu
  jantzi: elastiko galtza maillot txapel
  jan: barren belarri buru hitz mihi
  erakutsi: ate atzapar aurpegi azazkal belarri bide hagin hortz
  ekarri: argi buru gogo gogora hari harira mundu
  etorri: bat bide buru gogo hari
  heldu/eutsi: adar gogor goi hari hitz lekuko lema
  urratu: bide
  ordaindu: garesti larru
  bete: begi buru esku hitz poltsiko tripa
  kendu: arantza bizi buru hitz lo txapel
  jokatu: bizi karta larru
  luzatu: esku hanka
  erre: bekain esku ontzi
  piztu: alarma argi metxa su
  jaitsi: belarri beso galtza
  egon: adi ados erne esku indar joko martxa prest zain
causatives:
  eragin: alaitasun aldaketa alergia algara amorru antsietate arazo atsekabe atzerapen barre beherakada
    beldur buruhauste defizit depresio desagerpen desoreka emozio eragozpen eraldaketa erreakzio erruki
    eskandalu estres eten etenaldi ezbehar ezegonkortasun ezinegon eztabaida eztanda gaitz gaixotasun
    galera gastu gatazka gehikuntza gerra gorakada gorroto hantura harridura haserre haustura hazkunde
    heriotza higuin hobekuntza hondamen hondamendi igoera ikara ikusmin inbidia infekzio interes iraultza
    irribarre iskanbila istilu istripu izu jaitsiera jakinmin kalte kaos kexa kezka kostu krisi kritika
    kutsadura larritasun leherketa lesio lilura liskar lotsa matxura mendekotasun menpekotasun mesfidantza
    min minbizi miresmen murrizketa nahasmen nahaste nahigabe nazka negar neke oinaze ondorio onura polemika
    poz protesta samin sufrimendu sukar sumin suntsiketa susmo sute tentsio tristura txikizio uholde urduritasun
    zailtasun zalantza zalaparta zatiketa zauri zirrara zor zorabio
  sortu: amorru antsietate arazo arrisku atsekabe aukera behar beharrizan beldur buruhauste desadostasun
    desberdintasun desoreka duda efektu emozio eragozpen erreakzio errezelo eskandalu esperantza estres
    etekin etsipen ezinegon eztabaida frustrazio gaixotasun galera gatazka gogo gorroto grina harridura
    haserre ikara ikusmin ilusio inbidia interes irabazi iskanbila istilu itxaropen izu jakinmin kalte
    kezka konfiantza krisi larritasun lilura liskar menpekotasun mesfidantza min miresmen nahasmen nahigabe
    nazka ondoez onura oztopo polemika poz premia segurtasun sentsazio sumin susmo tentsio tirabira tristura
    urduritasun zailtasun zalantza zalaparta zirrara ziurgabetasun
  eman: abagune abantaila adore aginpide aginte ahalbide ahalmen aitzakia alaitasun amaiera amorru animo
    arazo ardura arnas askatasun aterabide atseden aukera autonomia bake beldur bizitasun botere bukaera
    buruhauste deskantsu disgustu egarri egonkortasun erantzukizun erraztasun esanahi eskubide eskumen
    esperantza etekin ezusteko fama gaitasun garaipen gogo gose gozamen hasiera higuin ikara ikusgarritasun
    ilusio inbidia indar inpresio irabazi irteera irtenbide irudipen itxaropen jarraipen jarraitutasun
    kemen koherentzia konfiantza konponbide kontsolamendu lan lasaitasun logale lotsa min motibo nagusitasun
    nahigabe nazka neke nortasun oihartzun onura oreka ospe parada pena plazer poz prestigio protagonismo
    publizitate sarbide segurtasun sendotasun sentsazio soluzio sorpresa susto tristura zabalkunde zentzu
    zilegitasun ziurtasun zorion
  ekarri: abantaila alaitasun aldaketa arazo arrakasta arrisku aurrerapauso aurrerapen bake beherakada
    berrikuntza buruhauste eragozpen eraldaketa etekin eztabaida galera gastu gatazka gerra gorakada hazkunde
    heriotza hobekuntza hondamendi igoera irabazi iraultza irtenbide itxaropen jaitsiera kalte kezka konponbide
    krisi lasaitasun mesede murrizketa ondorio onura oroitzapen ospe polemika porrot poz zailtasun zorion
    zoritxar zorte
  piztu: amorru arreta beldur borroka desira esperantza eztabaida gatazka gerra gogo gorroto grina haserre
    ikusmin ilusio inbidia interes irrika istilu itxaropen jakinmin kezka liskar matxinada miresmen polemika
    protesta sumin susmo zalantza zaletasun
  jarri: amaiera arazo arrisku bake baldintza betebehar bukaera debeku eragozpen erremedio konponbide
    muga ordena oztopo traba zailtasun
  sorrarazi: amorru antsietate arazo atsekabe behar beharrizan beldur buruhauste desadostasun desberdintasun
    desoreka duda efektu emozio eragozpen erreakzio errezelo eskandalu esperantza estres etekin etsipen
    frustrazio gaixotasun galera gogo gorroto grina harridura ikara inbidia irabazi iskanbila istilu izu
    jakinmin kezka krisi larritasun lilura menpekotasun min miresmen nahigabe nazka ondoez onura oztopo
    poz premia segurtasun sentsazio sumin susmo tirabira tristura urduritasun zailtasun zalantza zalaparta
    zirrara ziurgabetasun
  ipini: amaiera arazo bake baldintza betebehar bukaera debeku eragozpen erremedio konponbide muga ordena
    oztopo traba zailtasun
  ezarri: baldintza betebehar blokeo debeku diziplina isun kontrol muga murrizketa zehapen zigor
  eskaini: abagune abantaila askatasun aukera erraztasun irtenbide konfiantza konponbide lasaitasun onura
    parada segurtasun
  aitortu: ahalmen eskubide eskumen
  ziurtatu/bermatu: askatasun eskubide segurtasun
event_nouns: abandonu abiatze aberastasun abiadura abortu abstentzio adiskidetasun adiskidetze adikzio
  adimen administrazio agerpen ahanztura ahultasun ahulezia aipu aldarri aldarrikapen aldarte alaitasun
  alderdikeria amnistia anbizio antolaketa antolakuntza antsietate aplikazio argitalpen argudio armagabetze
  asaldura asebetetze asetasun askapen asmakizun aspertze atentzio atxilotze aurkakotasun aurreiritzi
  aurrerabide aurrezpen autokritika autonomia auzi azpijoko bakezaletasun baliogabetze bateratze batasun
  begiramen behatze berdinketa berdintasun berotze berregituraketa berreraikuntza berreskurapen berrespen
  berrikuspen berritze bidegabekeria bikoizketa bilakabide bizikidetza biziraupen blokeo boikot bonbardaketa
  bortxaketa burujabetza bustialdi debeku desafio desagerpen desberdintasun desbideratze deskantsu deskonposizio
  desoreka diskurtso doikuntza duintasun ebaketa eboluzio egiaztapen egokitzapen egonkortasun egonezin
  ehiza ekaitz ekinaldi ekoizpen elikadura elkarbizitza elkarlan elkarrekintza emozio enbargo epaitze
  eraikuntza eraketa erailketa eraldaketa eransketa erditze erlazio ernalketa erorketa eroriko errebindikazio
  errebolta errekuperazio erreprodukzio erresistentzia erruki erupzio eskandalu esplorazio esportazio
  estortsio estradizio estualdi etsipen etsaitasun ezadostasun ezagupen ezarpen ezegonkortasun ezintasun
  ezjakintasun ezkontza ezeztapen finantzaketa fusio gaitzespen gainbehera galarazpen garraio gehiegikeria
  gerturatze gertaera gertakari gogobetetze gogorkeria goraipamen gorespen gosete gurtza gutxiespen harrapaketa
  hastapen hausketa haustura hazkuntza hedapen hedatze herrimin hipotesi hitzordu hondamen hondamendi
  hornidura hunkidura hurbilketa hurbilpen ihesaldi ikara ikaskuntza ikuskaritza ikustaldi inaugurazio
  inbasio independentzia infekzio infartu inportazio inposaketa integrazio irakaskuntza iraultza irekiera
  iritsiera isiltasun isolamendu isuri isurketa itomen itzulera izendapen izu jaiotza jakinarazpen jakintza
  jardun jarduketa jazoera kaleratze kanporatze kolaborazio komunikazio konbentzimendu konkista konplizitate
  kontsumo koordinazio kutsatze laguntasun lankidetza langabezia lausengu legeztatze lehiaketa leherketa
  lehorte leialtasun lilura liberalizazio manipulazio matxinada migrazio mintzamen mobilizazio motibazio
  mutazio nahaste neke nekadura normalizazio obsesio okupazio oldarraldi onarpen ondoez ongizate oposizio
  ordezkapen ordezkaritza oreka osasun osaketa pentsamendu pertzepzio pobrezia pozoitze prebentzio pribatizazio
  produkzio probokazio salbamendu salbuespen samin sendaketa setio sinadura sorkuntza sorrera suntsiketa
  susperraldi suspertze sute su-eten topaldi trantsizio trauma trebakuntza txertaketa ugalketa ukapen
  ulermen urduritasun urraketa ustelkeria ustiaketa ustiapen zabarkeria zaintza zatiketa zintzotasun zoramen
  zoriontasun zorroztasun zuhurtzia zuzendaritza adigabetasun agortze aitatasun amatasun aldakortasun
  alkoholismo amodio anaitasun arbuiatze arrazakeria arrazoitze asaldatze asperdura aurkitze azkartasun
  azpiratze baikortasun bakartze baldintzapen baliatze barealdi barkazio berankortasun berekoikeria berotegi-efektu
  berpizkunde berrezarpen berrezartze berriztapen bihozgabekeria bikaintasun biktimizazio birsortze bizkarroikeria
  bortizkeria burugogorkeria dardara dekadentzia deportazio deserrotze desintegrazio desilusio deskalifikazio
  deskuidu desordena destaina digestio dolu egiazkotasun egoskorkeria ekidistantzia elkarulertze emankortasun
  emantzipazio epidemia erasate erdeinu ernaldura errebelamendu errektifikazio errugabetasun erruduntasun
  eskasia esklabotza eskuzabaltasun espetxealdi eutanasia ezaxola ezkortasun eztitasun fanatismo faltsutze
  faltsukeria fintasun galdekatze gaixoaldi gainezkatze gaurkotze gogaitasun gogoberotasun gozotasun gutxitze
  haurdunaldi handikeria handitze harrokeria heldutasun hertsapen higadura hotzikara hozketa hutsaltasun
  ikusezintasun inpartzialtasun intolerantzia intsumisio irmotasun irristada itsukeria itsutasun izurrite
  jelosia jaiera kalumnia kolapso konfiskazio konspirazio kontrabando koldarkeria lardaskeria lausotze
  lotsagabekeria lurperatze maltzurkeria mespretxu mozkorraldi nagikeria nagitasun narriadura neutraltasun
  oinazetze ongintza oparotasun oxidazio pairamen pandemia prekarietate prostituzio sendatze sexismo sinplifikazio
  sormen suizidio tematze tolerantzia umiliazio umiltasun urduritze xenofobia zalantzagarritasun zapuzte
  ziurgabetasun zuzengabekeria abantaila aberaste abiarazte adierazpide adoste afiliazio agintaldi ahalduntze
  aholkularitza aintzatespen akreditazio alfabetatze alokairu amaiera amortizazio antzezpen apaltasun
  arauketa araupetze arbitraje arduragabekeria argitaratze arintze arrakala askatze atxikipen atzeratze
  aurkaratze aurrezki auzipetze autodeterminazio autogobernu baieztatze bakegintza baketze balioztatze
  banakuntza bataio bazterkeria berdintze bereizte bermatze berrabiatze berreskuratze bideratze biltze
  birgaitze birziklapen birziklatze bizkortasun borrokaldi bukaera burutzapen deialdi delegazio demokratizazio
  deserosotasun desjabetze desmilitarizazio desobedientzia deuseztapen dimisio dinamizazio dokumentazio
  dopin ebakera ebakuazio edertasun egosketa ekinbide elebitasun elkarketa elkartze emakida emigrazio
  enplegu erabakitze erakuntza eraldakuntza eraispen erauzketa erbesteratze erosotasun erregulartasun
  errepikapen errotulazio eskolatze eskuratze espetxeratze euskalduntze exekuzio ezkutatze funtzionamendu
  gaikuntza gainditze gainbegiratze garbitasun gardentasun gauzatze gidaketa gidaritza gizarteratze globalizazio
  gobernantza hasiera hautagaitza hezte hitzartze hobetze homologazio hornikuntza ikaste immigrazio indartze
  industrializazio inflazio inkomunikazio inpunitate intentsitate iragarpen irabazte irakurtze isiltze
  itxiera itxaronaldi jabekuntza jokamolde justizia kalifikazio kanporaketa klandestinitate kokapen kolonizazio
  konplexutasun kontratazio kudeatze lanaldi-murrizketa laneratze lehiakortasun lidergo lizitazio luzapen
  mantenu menderatze metaketa modernizazio normaltasun nazionalizazio oinordetza ordaintze orientazio
  osotasun ospitaleratze partaidetasun pilaketa planifikazio puntuazio saneamendu sartze segimendu sinatze
  sistematizazio sozializazio sustatze terrorismo titulartasun trafiko tramitazio transmisio tutoretza
  ukazio ureztaketa urruntze uztartze zabaltze zehaztasun zigortze zuzentasun zurgaketa abstrakzio adaptazio
  adiskidantza aitortze akulturazio aldatze alienazio anexio animazio antzaldaketa apaltze arautze asimilazio
  asmatze atzemate automatizazio balioztapen banatze baztertze begiratze bereganatze bergizarteratze berrantolatze
  berrerabilpen berrindartze bilatze bitxikeria bortxa bortxakeria bulkada demostrazio deskribatze deszentralizazio
  dibertsifikazio dibertsio dibortzio digitalizazio distira edukazio egituraketa egokitze ekite elikatze
  eraikitze eraiste erakarpen erakunderatze erdalduntze erretiratze errealizazio erredukzio errepresalia
  eskuhartze espiritualtasun etete ezabaketa ezabatze ezeztatze ezkutaketa fidelitate finkapen finkatze
  formulazio fotosintesi gaitzuste galdetze gatibutasun gehitze gelditze gizatasun gogortasun gordetze
  goratze hartzidura hautemate hazte herstura hirigintza hoztasun ikertze ilegalizazio ilegalizatze inauguratze
  inposizio inprobisazio inspirazio intuizio irabazpide irekitasun irekitze irudikapen irudimen itzaltze
  jaiotze jarraikortasun jazarraldi kanonizazio karakterizazio kondentsazio konfrontazio kontserbazio
  konposizio kontrastatze laburtze lantze legalizazio legegintza lehorreratze lurrunketa meditazio metamorfosi
  moteltze moderazio mugaketa mugatze murrizte nahasketa naturaltasun negoziatze normalkuntza optimizazio
  osatze ozentasun partizipazio polarizazio prozesamendu prozesatze protekzio sakontze salbazio sedukzio
  sekularizazio sendotze sinesgabetasun suntsipen tinkotasun ukatze urratze urritze zabalpen zentralizazio
  zuzentze
other_nouns: pertsona gizon emakume gizaki haur ume gazte mutil neska seme alaba ama aita guraso anaia
  arreba ahizpa senar emazte familia lagun herritar biztanle jende lehendakari presidente ministro sailburu
  alkate zinegotzi diputatu legebiltzarkide buruzagi zuzendari idazkari bozeramaile ordezkari kide aditu
  ikertzaile zientzialari mediku erizain irakasle ikasle abokatu epaile fiskal polizia ertzain soldadu
  preso langile enpresari nekazari arrantzale kazetari idazle artista aktore abeslari musikari bertsolari
  jokalari entrenatzaile atezain aurrelari atzelari pilotari txirrindulari kirolari arraunlari zale ikusle
  gidari bidaiari bezero errege apaiz gobernu jaurlaritza estatu legebiltzar parlamentu udal aldundi diputazio
  auzitegi epaitegi armada erakunde alderdi sindikatu elkarte batzorde kontseilu talde klub selekzio enpresa
  konpainia banku unibertsitate ikastola ikastetxe institutu ospitale espetxe kartzela lantegi laborategi
  denda hotel jatetxe taberna museo antzoki liburutegi eliza etxe eraikin gela areto sukalde ate leiho
  horma teilatu mahai aulki ohe herri hiri herrialde nazio lurralde eskualde probintzia auzo kale plaza
  hiriburu mundu uharte mendi haran itsaso ozeano ibai aintzira baso zelai soro hondartza kostalde portu
  aireportu geltoki errepide autobide zubi tunel frontoi pilotaleku estadio auto kotxe autobus kamioi
  tren hegazkin ontzi itsasontzi bizikleta motor makina ordenagailu telefono telebista irrati kamera gailu
  tresna pantaila satelite teleskopio egunkari aldizkari liburu orri gutun agiri txartel argazki irudi
  mapa film disko arma pistola bonba baloi pilota diru euro pezeta dolar libera urre zilar burdina altzairu
  ikatz petrolio gas ur aire lur harri harea beira egur plastiko oxigeno hidrogeno karbono nitrogeno atomo
  molekula elektroi zelula gene proteina birus bakterio zuhaitz landare lore hosto belar animalia txakur
  katu zaldi txori hegazti arrain ardi behi sagu intsektu ogi haragi esne gazta arrautza azukre gatz olio
  fruta sagar kafe ardo sagardo botika arropa jantzi zapata poltsa kutxa botila buru aurpegi begi belarri
  sudur aho hortz ile lepo beso esku hatz hanka oin belaun bihotz garun odol hezur gorputz egun aste hilabete
  urte ordu minutu segundo goiz arratsalde gau mende uda negu udaberri udazken urtarril otsail martxo
  apiril maiatz ekain uztail abuztu irail urri azaro abendu astelehen astearte asteazken ostegun ostiral
  larunbat igande metro kilometro kilo tona litro milioi zenbaki kopuru ehuneko zati eguzki ilargi izar
  planeta galaxia hodei euskaldun katalan espainiar espainol frantziar italiar ingeles errusiar amerikar
  europar israeldar palestinar turkiar albaniar holandar britainiar nafar donostiar agintari alkaide alkateorde
  presidenteorde batzordeburu zerrendaburu enpresaburu hautagai funtzionario teknikari profesional politikari
  politiko militar jeneral kapitain gerrillari errefuxiatu etorkin immigrante biktima lekuko hiltzaile
  bahitzaile erasotzaile bizkartzain borrero diktadore printze jaun andre andere agure morroi maistra
  andereño hezitzaile pedagogo tutore psikologo antropologo filosofo analista aholkulari kontseilari enbaxadore
  bitartekari antolatzaile sortzaile egile editore irakurle erabiltzaile kontsumitzaile eskatzaile bazkide
  partaide taldekide lankide senide seme-alaba bikote ezkontide mutiko neskato nerabe gizonezko norbanako
  hiritar baserritar artzain okin zapatero behargin enplegatu turista bisitari dantzari txistulari trikitilari
  gitarrista futbolari tenislari atleta ziklista pilotu erdilari pibot arbitro hautatzaile txapeldun irabazle
  galtzaile aurkari lehiakide jarraitzaile zaldun jainko heroi lider hizlari epaimahai senatu gorte federazio
  fundazio instituzio entitate komite kabinete mankomunitate partzuergo kooperatiba komando milizia tropel
  koadrila ekipo plantilla tribu erresuma inperio errepublika erkidego udalerri hiribildu barruti zonalde
  ingurune iparralde hegoalde ekialde mendebalde erdialde kanpoalde atzerri penintsula erreka urtegi iturri
  malda bidezidor trenbide aparkaleku bulego egoitza jauregi gaztelu dorre gotorleku meskita udaletxe
  ikasgela logela solairu atari balkoi fatxada patio pabilioi harmaila eszenatoki podium helmuga markagailu
  zirkuitu baserri etxebizitza fabrika klinika erietxe komisaria enbaxada hilerri hilobi kanpamentu kasino
  tranbia taxi ibilgailu automobil helikoptero traineru aparatu erreminta lehergailu erreaktore semaforo
  giltza soka kate sare zinta kasete bideo paper koaderno kartel kartazal inprimaki pasaporte ziurtagiri
  gidabaimen dokumentu eskutitz eleberri artikulu testu grafiko taula zutabe lerro lauki zerrenda egutegi
  bandera domina txapel kamiseta soineko atorra eraztun oihal poltsiko pakete kasko kutxara labe erretilu
  lorontzi otarre kaiku aizkora balezta ezpata kanabera amu brontze zur teila kare goma kotoi kristal
  gasolina erregai ongarri zink kaltzio fosfato azido aminoazido bitamina substantzia hauts zereal lekale
  barazki arto gari patata piper berakatz limoi laranja marrubi zainzuri oliba ozpin esnegain mermelada
  okela txerriki oilasko txitxarro berdel garagardo koñak alkohol janari elikagai txerri ahuntz oilo moxal
  zamari abere hartz balea kanguru lertxun sagutxo arrosa enbor adar sustrai ukondo behatz zango kopeta
  sama tripa giltzurrun izerdi hilotz zeru euri elur haize trumoi astebete asteburu hamarkada eguerdi
  gauerdi goizalde bezpera jaiegun lanegun ikasturte urtebete gramo zentimetro hektarea portzentaje erdi
  laurden pare multzo pieza unitate
reach: 2
verb_last: true
