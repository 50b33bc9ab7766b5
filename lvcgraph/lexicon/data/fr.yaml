# Model-labelled: written from knowledge of the language, without consulting any corpus.
# docs/lexicon.md explains each key.
light_verbs: faire avoir prendre effectuer subir mener donner réaliser présenter jouer disputer recevoir
  commettre exercer porter apporter tenir poser rendre procéder pratiquer accomplir souffrir atteindre
  connaître éprouver ressentir lancer livrer prononcer émettre formuler conduire suivre passer dresser
  adresser accorder prêter courir essuyer opérer posséder remplir perpétrer bénéficier jouir entretenir
  remporter administrer exécuter pousser encourir
usually:
  faire: achat acquisition adieu allusion amendement analyse annonce apologie apparition arbitrage arrestation
    ascension aveu balade bilan blague bêtise calcul campagne camping cauchemar chargement choix chute
    clarification commentaire comparaison compliment concession confidence conférence constat constatation
    contrebande contrôle crise critique demande descente description discours discussion distinction don
    dumping début déclaration découverte déjeuner démarche démonstration démontage dépense déplacement
    dépression dérapage détour effort enquête entrée envoi erreur escale escroquerie essai estimation
    examen excursion excuse exercice exposé expérience falsification faute forage gaffe geste grève halte
    hypothèse improvisation incursion infarctus injection intervention intrusion investissement larcin
    louange malaise manuvre marquage mensonge mention modification moisson mouvement observation offre
    opération paiement parcours pari passage pause prière progrès promenade promesse proposition prélèvement
    présentation prévision psychanalyse pèlerinage pêche rachat randonnée recherche recommandation reconstitution
    remarque rencontre reproche requête retour réapparition réexamen réflexion révélation réévaluation
    rêve sacrifice saut serment sieste sondage sourire spéculation stage suggestion séjour tentative test
    tirage tourisme tournée tractation trajet travail traversée usage versement visite vote voyage vérification
    vœu éloge énumération étude évaluation
  avoir: accident admiration allergie altercation ambition ampleur amplitude arrogance arôme atout attitude
    besoin but cancer capacité caractéristique charme colère compatibilité complaisance comportement consistance
    conséquence contact contentieux conversation conviction courage courtoisie crainte crise créativité
    crédibilité difficulté dilemme discussion douleur doute défaillance désir effet enthousiasme entretien
    entrevue envergure envie espoir espérance faveur fiabilité finalité fièvre fracture franchise fréquence
    gentillesse générosité habitude honnêteté hostilité humilité humour imagination impact impression
    incidence infection influence inhibition instinct intelligence intensité intention liaison litige
    magnitude maladie malaise maturité mentalité modestie objectif objection odeur opinion originalité
    particularité personnalité pertinence peur potentialité problème productivité profondeur propriété
    prudence préférence prérogative regret relation rencontre renom renommée rentabilité responsabilité
    ressenti retombée rigueur réaction répercussion réputation rôle sagesse saignement saveur savoir sensation
    sentiment souplesse soupçon souvenir stabilité succès supériorité symptôme talent tendance tentation
    trouble validité vitesse volonté
  prendre: bain congé disposition douche décision engagement initiative mesure pause précaution repos
    revanche risque résolution sanction vacance vacances
  effectuer: achat ajout analyse apparition arbitrage arrivée arrêt attaque atterrissage bilan bombardement
    bond calcul carrière changement chargement choix comparaison constat constatation contrôle course
    cure demande distribution don donation dosage découverte démarche démarrage démolition démontage dépense
    déplacement emprunt enquête entraînement envoi escalade essai examen exportation expérience forage
    fouille franchissement geste halte importation injection inspection intervention intégration intérim
    investissement liaison manuvre manœuvre marche marquage mesure mission modification montage mouvement
    observation opération paiement parcours pas passage patrouille payement perquisition pondération prestation
    projection prélèvement prévision prêt rachat radiothérapie raid rappel recensement recherche reconstitution
    reconversion recouvrement recyclage remise remplacement reportage retour retrait récolte réexamen
    réglage réparation répartition répétition réévaluation saut sauvetage soin sondage sortie stage suivi
    suppression surveillance synthèse séjour tentative test tir tirage tournage tournée trajet transaction
    transfert transposition travail traversée tâche vaccination vente versement virement visite vol voyage
    vérification étiquetage étude évacuation évaluation
  subir: ablation aggravation agissement agression amputation angioplastie arrestation assaut atrocité
    attaque atteinte audit blessure bombardement bouleversement boycott catastrophe changement chirurgie
    choc contamination contrôle discrimination distorsion dommage déception défaite dégât déportation
    désastre détention effondrement enlèvement esclavage examen exclusion expertise fluctuation fracture
    frappe greffe heurt humiliation influence ingérence inondation inspection interdiction interrogatoire
    intervention intimidation licenciement limitation martyre modification naufrage opération perte perturbation
    pontage poursuite pression privation préjudice prélèvement pénalité racisme ravage reconversion redressement
    restriction revers récession régression répercussion screening sinistre surveillance suspension sévices
    test torture trachéotomie traitement transformation transplantation traumatisme tyrannie vaccination
    variation vieillissement viol violence vérification échec érosion
  mener: action activité analyse assaut attaque audition bataille campagne carrière combat comparaison
    consultation discussion enquête essai examen existence expertise expédition expérience expérimentation
    fouille guerre inspection inventaire investigation lutte mission modernisation médiation négociation
    offensive opération politique pourparler poursuite procès raid recensement recherche reconquête réexamen
    réflexion réorganisation révision révolution test travail vie vérification étude évaluation
  donner: accord assaut autorisation avis baiser concert conférence conseil consentement coup cours encouragement
    explication gifle instruction interview ordre représentation récital réponse
  réaliser: achat ajout ajustement amélioration analyse ascension audit audition biopsie bond cession
    classement constat construction contrôle conversion correction descente dosage démarche démolition
    dépense déplacement enquête essai examen exercice expertise exploit exportation expérience extraction
    forage fouille fusion importation incursion intervention investissement manipulation marquage mesure
    modernisation nettoyage opération paiement performance placement progrès projection prouesse prélèvement
    présentation prévision rachat raid rapprochement recherche reconstitution reconstruction réexamen
    réévaluation sauvegarde sauvetage sondage séjour test tournage trajet transaction transport travail
    vaccination vente versement échange étude évaluation
  présenter: allergie anomalie caractéristique condoléance désavantage excuse fracture hypersensibilité
    infection insuffisance irrégularité lésion maladie particularité pathologie risque réaction saignement
    symptôme syndrome trouble
  jouer: match rôle
  disputer: combat compétition course demi-finale finale match partie rencontre round tournoi épreuve
  recevoir: accueil accusation aide approbation assentiment assignation autorisation certification compensation
    convocation coup dispense dédommagement formation injection investiture menace ordre paiement perfusion
    remboursement remerciement rémunération réparation soin soutien suggestion traitement transfusion
    visite éducation
  commettre: abus acte agression assassinat atrocité attentat bévue cambriolage crime délit erreur escroquerie
    exaction falsification faute fraude génocide homicide imprudence infraction irrégularité massacre
    meurtre méfait péché viol violation violence vol
  exercer: action activité autorité blocage contrôle discrimination domination fascination fonction influence
    pouvoir pression responsabilité supervision surveillance traction tyrannie
  porter: accusation assistance coup jugement secours
  apporter: aide appui assistance concours confirmation contribution précision réponse soutien
  tenir: allocution conférence discours propos réunion rôle séance séminaire
  poser: question
  rendre: arrêt avis décision hommage jugement verdict visite
  procéder: investissement à+adaptation à+amendement à+analyse à+arbitrage à+arrestation à+assainissement
    à+attribution à+bombardement à+capture à+cession à+chargement à+clarification à+classification à+clôture
    à+collecte à+construction à+contrôle à+conversion à+convocation à+correction à+création à+diagnostic
    à+dissolution à+déblocage à+délimitation à+démantèlement à+démontage à+déploiement à+dépôt à+enlèvement
    à+enregistrement à+envoi à+examen à+exploration à+expérimentation à+extension à+extradition à+fermeture
    à+frappe à+fusion à+harmonisation à+incinération à+indemnisation à+inscription à+levée à+libéralisation
    à+libération à+livraison à+manipulation à+marquage à+modernisation à+montage à+notification à+ouverture
    à+perquisition à+placement à+privatisation à+proclamation à+présentation à+publication à+rachat à+rapprochement
    à+ratification à+rationalisation à+reconstitution à+reconstruction à+recouvrement à+redistribution
    à+redéploiement à+regroupement à+renforcement à+renouvellement à+restauration à+récolte à+rédaction
    à+réexamen à+régularisation à+réouverture à+répartition à+réévaluation à+signature à+simplification
    à+synthèse à+transformation à+transposition à+vaccination à+vérification à+élaboration à+élargissement
    à+élimination à+évaluation
  pratiquer: activité autopsie examen intervention opération
  accomplir: acte effort exploit mission progrès trajet travail tâche
  souffrir: de+altération de+cancer de+choléra de+confusion de+dysfonctionnement de+défaillance de+défaut
    de+déformation de+dépendance de+dépression de+déséquilibre de+détresse de+incapacité de+instabilité
    de+insuffisance de+intolérance de+isolement de+lacune de+maladie de+malaise de+pathologie de+perte
    de+peste de+plaie de+pénurie de+sida de+surcharge de+symptôme de+toxicomanie de+trouble
  atteindre: cancer de+anomalie de+choléra de+esb de+peste de+rage de+tremblante insuffisance maladie
  connaître: accroissement aggravation augmentation croissance difficulté dysfonctionnement déclin défaillance
    détérioration développement essor flambée fluctuation régression succès variation échec évolution
  éprouver: anxiété appréhension attachement besoin bonheur choc difficulté dépit détresse embarras enthousiasme
    fatigue frustration horreur hostilité impatience indignation insatisfaction mécontentement méfiance
    orgueil rage scrupule sentiment surprise terreur
  ressentir: affection amitié anxiété appréhension attachement besoin bonheur compassion confiance crainte
    douleur déception détresse faim fierté impatience indignation mépris passion rage regret satisfaction
    scrupule stress sympathie terreur émotion
  lancer: appel avertissement menace
  livrer: bataille combat concurrence
  prononcer: allocution discours prière
  émettre: avis critique hypothèse recommandation souhait
  formuler: allégation demande offre recommandation revendication
  conduire: enquête essai recherche étude
  suivre: formation thérapie traitement
  passer: accord examen
  dresser: bilan constat
  prêter: serment
  courir: danger risque
  essuyer: défaite insulte rejet revers échec
  opérer: choix différenciation distinction décentralisation investissement miracle reconversion redistribution
    renversement réduction répartition
  perpétrer: assassinat atrocité attaque attentat crime enlèvement massacre meurtre violation vol
  entretenir: rapport relation
  remporter: victoire
  pousser: cri hurlement soupir
  consentir: concession effort investissement prêt rabais sacrifice
  revêtir: importance
  fournir: précision soin
  adresser: remarque éloge
  nourrir: désir espérance haine illusion inquiétude méfiance passion regret rêve
  prodiguer: conseil encouragement soin
  jouir: de+crédibilité de+impunité de+légitimité de+renom de+statut
pairs:
  faire: abandon accident accord accueil action adaptation addition ajustement allergie alliance allégation
    amalgame aménagement animation anxiété appel application apprentissage approfondissement argumentation
    arrangement arrivée arrêt attaque attention atterrissage attestation autocritique avancée baiser biopsie
    bise bond bénéfice cadeau caprice caresse caricature carrière certification cession changement chantage
    chasse citation classement classification collecte coma combat commande commerce communication compromis
    concert concertation concurrence confiance confusion connerie conquête conseil construction consultation
    coordination correction cours course création cure câlin deuil devoir diagnostic dialogue donation
    dosage débat décision décoration démarrage dépistage dépôt développement emprunt engagement enregistrement
    entraînement esquisse exception exploit exportation expédition extension extraction farce fermeture
    formation fouille fugue fusion fête gestion grimace guerre gymnastique hausse historique hémorragie
    identification importation infection infraction inscription inspection installation interprétation
    interview intégration inventaire irruption jet jugement lancement lecture lessive lien livraison location
    manœuvre marche mariage massage match menace mesure miracle mise montage médiation méditation mélange
    naufrage navigation nettoyage notification objection obstruction offrande opposition ouverture overdose
    pacte paix parallèle partage participation pas passe patrouille peinture percée performance perfusion
    perquisition perte placement plaisanterie plan planification plongeon plongée portrait pression prestation
    procès production profit programmation progression projet promotion pronostic propagande prédiction
    préparatif préparation prévention prêt publicité pétition quête rabais radiographie raid rappel rapport
    rapprochement recensement rechute reconstruction recours recrutement recyclage relevé remontée renvoi
    reportage reprise repérage restructuration retrait ronde rotation réaction récit réclamation récolte
    récupération réforme référence régime régression rénovation réorganisation réouverture réparation
    réponse réservation résumé révision révérence salut sauvegarde sauvetage sensibilisation service signalement
    signe simulation siège soin soirée sortie spectacle sport stockage stress suivi supervision supposition
    synthèse séance sélection séminaire thèse tir toilette tour traction traduction trafic traitement
    transfert transfusion transport tri trip trêve tâche utilisation vente virage virement vol ébauche
    échange échographie économie élevage émission étiquetage évacuation évocation évolution
  avoir: accès action activité adhésion affection affinité ambiguïté amitié amour analogie ancrage antécédent
    appartenance apport approche appréciation appui aptitude ardeur argument attaque attente audace autorisation
    autorité avance avantage aventure avertissement avis beauté blessure bogue bonheur brouille bug carrière
    cauchemar cause certitude choix choléra circonférence clarté cohérence complexité complémentarité
    compétence compétitivité conception confiance configuration conflit confrontation conférence connaissance
    conscience conseil consommation consultation contradiction coresponsabilité critique croissance demande
    densité dette devoir diabète diamètre diarrhée différend dignité dispense disponibilité dispute don
    droit durabilité durée dynamique dynamisme dysfonctionnement débat décision déclaration défaut définition
    déformation dégât dépense déséquilibre détermination efficacité ennui essor estime examen excuse exemption
    exigence explication expérience faculté faible faim faute fermeté flexibilité foi fonction fondement
    force formation fragilité frustration fréquentation geste goût gravité grief grippe grossesse haine
    hallucination handicap honneur honte humeur hypothèse hémorragie hésitation identité idée importance
    impossibilité incapacité incertitude incident incohérence inconvénient infarctus initiative inquiétude
    insatisfaction insuffisance interdiction interrelation interrogation intervention intuition intérêt
    joie jugement justesse lacune liberté lien lisibilité loisir lésion malchance malheur mandat manque
    maîtrise migraine mission mobilité monopole mutation mémoire mépris mérite nausée notion nécessité
    obligation obsession occasion opportunité option opération orientation partenariat passion patience
    penchant pensée perception performance permission perspective peste pitié plaie plaisir poids politique
    portée position possibilité potentiel pourparler pouvoir pressentiment primauté priorité privilège
    probabilité production profit projet propension proposition prospérité proximité prétention pénalité
    pénurie qualité question rage rapidité rapport recours regard remords rendement rendez-vous reproche
    représentativité respect ressemblance restriction retard retentissement revendication rhume rire réactivité
    récompense réflexe régularité rémunération réserve réticence réunion révélation sanction scrupule
    sens sensibilité sida signification sincérité sinistre soif sommeil souci souffrance souhait sourire
    soutien spécialisation stratégie stress surprise sympathie synergie séquelle sérieux tactique température
    teneur toux tradition traitement trajectoire transparence travail tâche usage utilité valeur vertige
    viabilité vice vigueur visibilité vision vocation volatilité voyage vue vérité vœu échange écho élasticité
    épaisseur équilibre étendue évolution
  prendre: action appui arrêté assurance attitude avis bâton collation conclusion contact coup cours décret
    déjeuner délibération départ dîner envol inspiration intérêt leçon liberté note option ordonnance
    orientation pari participation petit-déjeuner photographie plaisir pose position recul rendez-vous
    repas respiration responsabilité retraite résidence sieste soin tournant traitement virage élan
  effectuer: ajustement amélioration annonce annulation apprentissage audit augmentation avancée biopsie
    capture cession classement construction consultation correction coupe création descente description
    diagnostic diffusion doctorat déclaration décollage définition délimitation déploiement dépôt enregistrement
    entretien entrée escale exercice expulsion extension fermeture formation frappe fusion garde identification
    inscription interprétation licenciement livraison localisation location mandat modernisation montée
    nettoyage nomination notification offre ouverture peine permanence placement planification plongée
    programmation progression présence publication pèlerinage reconnaissance reconstruction redressement
    redéploiement regroupement relevé remboursement remontée renvoi report reprise restructuration rotation
    récupération rédaction réduction régularisation rénovation réorganisation réservation révision scolarité
    service signalisation simulation stockage séance séchage sélection tour traitement transfusion transmission
    transport tri virage échange
  subir: accident accroissement accélération adaptation affront ajustement allongement altération amendement
    amélioration analyse anesthésie antisémitisme arthroplastie audition augmentation avarie avortement
    baisse biopsie blocage calamité chimiothérapie chute châtiment chômage colère concurrence condamnation
    conséquence contrainte conversion corruption coupure crise critique crue césarienne destruction dialyse
    diminution douleur drame dumping dysfonctionnement décalage déclin défaillance déficit déformation
    dégradation démantèlement dérive entrave entraînement entretien escroquerie exil extension famine
    formation fraude guerre génocide harcèlement hausse hostilité hémodialyse imposition impulsion incendie
    inflation injection injustice intempérie interférence interruption invasion isolement lésion mal maltraitance
    manipulation marginalisation massacre menace mensonge misère modernisation mutation mépris métabolisme
    nettoyage outrage pauvreté peine persécution pollution punition pénurie radiothérapie recul refus
    remaniement renversement restauration restructuration retard rupture réduction réexamen réhabilitation
    rénovation réparation répression réévaluation sanction siège souffrance surcharge sécheresse séisme
    sélection taxation terrorisme tort tragédie trahison transfusion tutelle xénophobie épidémie épreuve
    étude évolution
  mener: agression arrestation attentat audit collecte concertation concours confrontation construction
    contestation contrôle conversation coordination croisade diagnostic dialogue débat défense démarche
    effort entretien exploration expulsion forage frappe gestion grève incursion initiative interrogatoire
    intervention interview invasion observation perquisition persécution privatisation programmation programme
    projet protestation préparatif prévention rationalisation reconstruction recrutement rébellion réforme
    réhabilitation répression résistance révolte sauvetage sensibilisation sondage stage stratégie suivi
    séjour sélection tir transformation transition tâche voyage épuration évacuation
  donner: adhésion aide alarme alerte approbation appréciation appui assentiment assurance attestation
    aumône aval avertissement bal banquet bienvenue bénédiction commandement consigne consultation description
    diagnostic directive discours décharge déclaration définition démission démonstration estimation exposé
    frappe fête garantie impulsion indication information interprétation justification leçon notification
    opinion permission prestation preuve protection précision préférence recommandation renseignement
    réception récit signal signe signification soin soirée sourire soutien spectacle suivi traitement
    témoignage veto éclaircissement
  réaliser: acquisition action adaptation aménagement animation apparition apport arrêt assainissement
    augmentation avancée bilan break bénéfice calcul capture carrière classification collecte comparaison
    conquête consultation coordination croissance création description diagnostic différenciation don
    doublé découverte déploiement effort emprunt enregistrement entretien entrée extension fabrication
    frappe gain greffe harmonisation hausse identification improvisation injection interview inventaire
    isolation lancement livraison localisation match mission modification mélange observation offensive
    parcours percée planification production profit programmation projet préparation publication radiographie
    rationalisation reconversion remontée remplacement reportage reprise reproduction restauration restructuration
    récolte réduction réhabilitation rénovation réorganisation répartition révolution saison saut score
    simplification simulation soin sortie suivi supervision surveillance synthèse sélection tirage transition
    transposition traversée trick triplé tâche virage vol échographie économie élaboration épargne
  présenter: activité addiction affection affinité aggravation amaigrissement ambiguïté amplitude amélioration
    analogie analyse antécédent anxiété anémie apparence argument argumentation aspect atout augmentation
    avantage baisse cancer candidature caractère cohérence communication compatibilité complexité complication
    compliment confusion conférence contradiction contraste danger demande densité diabète difficulté
    différence diminution disparité divergence diversité douleur décalage défaillance défaut défense déficience
    déficit déformation dégradation démission dépendance déséquilibre détresse détérioration efficacité
    erreur explication exposé faiblesse fatigue faute fiabilité fièvre flexibilité fragilité félicitation
    garantie gravité handicap hausse hommage homogénéité hypertension hypotension hémorragie importance
    imprécision incapacité incertitude incohérence inconvénient intensité intolérance intérêt justification
    lacune malformation mobilité mutation objection observation offre originalité plaidoyer plaie plainte
    potentialité proposition propriété pétition recommandation recours remarque remerciement rentabilité
    requête ressemblance revendication résistance sensibilité signe similitude souplesse spécificité stabilité
    suggestion teneur tolérance toxicité témoignage valeur variation viabilité vice vœu écart évolution
  jouer: barrage concert coup demi-finale finale manche partie rencontre saison tournoi
  disputer: barrage championnat coupe derby duel jeu manche prolongation qualification quart rallye régate
    saison set sprint étape
  recevoir: accompagnement accord affectation affection agrément alerte amour appel apport appui assistance
    attention avertissement aveu baptême blessure bénédiction caution chimiothérapie choc commande commentaire
    condamnation confession confiance confirmation conseil contribution critique demande distinction donation
    dose dotation décharge dérogation encadrement enseignement excuse exemption financement félicitation
    garantie greffe habilitation hommage impulsion indemnisation indication information instruction invitation
    mandat mission nomination objection observation offre ordination ovation plainte promotion proposition
    prêt pénalité rappel refus remarque renseignement requête respect revendication récompense réponse
    révélation sanction signal subvention suivi thérapie témoignage vaccination versement éclaircissement
    éloge
  commettre: adultère agissement bavure braquage confusion destruction discrimination dégradation dérapage
    excès forfait impair incendie ingérence injustice maladresse manquement mensonge négligence oubli
    sacrilège suicide trahison
  exercer: attraction attrait capacité chantage charge charme commandement compétence concurrence contrainte
    droit effet embargo emprise force harcèlement intimidation mandat menace ministère mission médiation
    métier oppression option profession présidence recours représailles répression rôle souveraineté tutelle
    violence
  porter: admiration affection amitié amour appréciation attaque atteinte critique diagnostic intérêt
    plainte regard responsabilité réflexion soin toast témoignage
  apporter: accompagnement adaptation ajout amendement amélioration approbation attention changement clarification
    collaboration coopération correction démenti encouragement explication garantie indication justification
    limitation modification participation renseignement restriction retouche secours simplification soin
    témoignage éclairage éclaircissement
  tenir: assemblée audience audition comptabilité concile congrès conseil consultation conversation débat
    forum meeting permanence plénière pourparler raisonnement référendum session sommet élection
  poser: acte candidature choix diagnostic geste hypothèse regard
  rendre: arbitrage culte ordonnance sentence service témoignage
  procéder: à+abolition à+accroissement à+achat à+acquisition à+affectation à+ajustement à+allongement
    à+allégement à+amélioration à+annonce à+approbation à+arrêt à+assignation à+assouplissement à+audition
    à+augmentation à+autopsie à+baisse à+blocage à+centralisation à+certification à+changement à+concertation
    à+consolidation à+constat à+constatation à+consultation à+coupure à+célébration à+description à+destruction
    à+diffusion à+diminution à+discussion à+diversification à+division à+débat à+décentralisation à+déclenchement
    à+dédommagement à+définition à+délibération à+délivrance à+délocalisation à+démonstration à+déportation
    à+désarmement à+désignation à+emprunt à+enquête à+entretien à+essai à+exclusion à+expulsion à+fabrication
    à+fixation à+forage à+fouille à+hausse à+implantation à+importation à+inauguration à+insertion à+inspection
    à+installation à+instauration à+interdiction à+interpellation à+interrogation à+introduction à+intégration
    à+lecture à+licenciement à+localisation à+légalisation à+manuvre à+modification à+nomination à+normalisation
    à+négociation à+octroi à+paiement à+pondération à+prolongation à+promulgation à+prélèvement à+préparation
    à+rappel à+recensement à+reconnaissance à+recrutement à+recyclage à+redressement à+rejet à+remise
    à+remplacement à+renvoi à+report à+réalisation à+récupération à+réduction à+réforme à+référendum à+réhabilitation
    à+réservation à+rétablissement à+révision à+saisie à+saut à+sauvegarde à+sauvetage à+scrutin à+stockage
    à+suspension à+séparation à+taxation à+test à+tirage à+traduction à+traitement à+transaction à+transfert
    à+transmission à+unification à+vente à+vote à+échange à+élection à+énumération à+épuration à+éradication
    à+étiquetage à+étude à+évacuation
  pratiquer: ablation agriculture amputation analyse anesthésie avortement biopsie camping chasse clientélisme
    commerce contrebande corruption culte césarienne discrimination distillation dosage dumping entraide
    escalade esclavage exercice extraction fraude improvisation incision injection irrigation lobbying
    massage monoculture méditation navigation népotisme politique prostitution pêche randonnée sport spéculation
    surpêche sélection test tir torture trafic traite vaccination violence vol échange élevage
  accomplir: action carrière devoir démarche formalité geste miracle performance prouesse pèlerinage rite
    rituel réforme service voyage
  souffrir: accident arthrite contusion de+absence de+addiction de+affection de+allergie de+amaigrissement
    de+anxiété de+anémie de+arthrose de+asthme de+baisse de+blessure de+brûlure de+carence de+chômage
    de+concurrence de+diabète de+diminution de+discrimination de+douleur de+déficience de+déficit de+dégradation
    de+démence de+détérioration de+entorse de+esb de+faim de+famine de+fracture de+fragilité de+gêne de+handicap
    de+harcèlement de+hypertension de+imprécision de+incohérence de+infection de+insomnie de+insécurité
    de+lenteur de+lésion de+mal de+malnutrition de+manque de+marginalisation de+migraine de+misère de+obésité
    de+pauvreté de+persécution de+perturbation de+privation de+problème de+racisme de+rage de+retard de+rupture
    de+schizophrénie de+solitude de+sous-représentation de+syndrome de+sécheresse de+traumatisme de+vice
    de+violence de+épilepsie tourment
  atteindre: affection anémie asthme autisme carcinome cirrhose cécité diabète déficience démence dépression
    folie grippe handicap hypertension hépatite infection leucémie lymphome mal malformation mucoviscidose
    myélome ostéoporose paralysie pathologie pneumonie polyarthrite psoriasis schizophrénie sclérose sida
    surdité syndrome trouble tuberculose tumeur épilepsie
  connaître: aboutissement afflux amélioration avancée baisse bonheur bouleversement carrière changement
    chute chômage crise célébrité diffusion diversification déception décroissance défaite déficit dérive
    désastre désillusion embouteillage engouement exil expansion explosion faillite famine fréquentation
    gloire hausse incident inflation instabilité intensification interruption joie malheur misère modernisation
    montée mutation notoriété parcours pauvreté perte perturbation popularité poussée problème progression
    progrès prospérité pénurie ralentissement recul redressement regain remords renommée renouveau reprise
    restructuration retard récession réduction réforme résurgence révolution sentiment stabilisation stabilité
    sécheresse tournant transformation élargissement émotion épanouissement épidémie
  éprouver: admiration amour attirance compassion crainte douleur désir faim haine honte impression incertitude
    indifférence intérêt joie mal manque nécessité peine perte peur plaisir problème reconnaissance regret
    remords satisfaction sensation souci stress sympathie tentation tristesse émotion
  ressentir: choc colère doute dépit effet embarras enthousiasme envie faiblesse fatigue gêne horreur
    hostilité indifférence insatisfaction intérêt joie malaise mécontentement méfiance nécessité peine
    peur plaisir reconnaissance respect sensation sentiment symptôme tentation tristesse
  lancer: accusation alerte assaut attaque cri défi insulte invitation offensive plaidoyer raid regard
    signal ultimatum
  livrer: assaut confession duel explication guerre interprétation lutte match plaidoyer prestation récit
    témoignage à+activité à+analyse à+calcul à+commerce à+comparaison à+critique à+démonstration à+enquête
    à+exaction à+examen à+exercice à+expérience à+massacre à+pillage à+recherche à+spéculation à+trafic
    à+violence à+étude
  prononcer: condamnation dissolution divorce jugement oraison peine plaidoyer réquisitoire sanction sentence
    sermon verdict vœu éloge
  émettre: avertissement bruit condamnation doute idée jugement objection opinion proposition réflexion
    réserve signal suggestion vote vœu
  formuler: accusation avis commentaire conclusion conseil considération critique diagnostic exigence
    hypothèse interrogation jugement objection observation plainte prière proposition question remarque
    requête réponse réserve souhait suggestion vœu
  conduire: action analyse attaque concertation consultation discussion expérience mission négociation
    opération politique projet réforme tentative travail
  suivre: apprentissage approche chimiothérapie cours cure démarche enseignement entraînement psychanalyse
    raisonnement régime scolarité stage stratégie étude évolution
  passer: appel audition commande concours contrat convention entretien marché pacte par+crise par+difficulté
    par+épreuve radiographie séjour test visite
  dresser: diagnostic inventaire portrait état
  adresser: avertissement compliment condoléance critique demande félicitation hommage prière remerciement
    reproche salut sourire vœu
  accorder: aide appui attention audience autorisation confiance décharge entretien garantie importance
    interview intérêt pardon priorité préférence prêt soutien subvention
  prêter: allégeance assistance attention concours secours
  courir: course marathon péril
  essuyer: affront critique perte refus tir
  opérer: changement différence rapprochement retour retrait sélection transfert transformation tri virage
  posséder: avantage capacité caractéristique charme compétence connaissance don droit expérience formation
    intensité pouvoir privilège propriété qualité responsabilité rôle spécificité talent
  remplir: fonction mandat mission rôle tâche
  perpétrer: acte agression génocide violence
  bénéficier: de+accès de+aide de+appui de+assistance de+autorisation de+avantage de+dispense de+dérogation
    de+encadrement de+exemption de+exonération de+financement de+formation de+immunité de+impunité de+indemnisation
    de+promotion de+protection de+réduction de+soin de+soutien de+suivi de+traitement
  jouir: chance de+autonomie de+droit de+immunité de+liberté de+notoriété de+popularité de+prestige de+privilège
    de+réputation de+santé importance reconnaissance
  entretenir: amitié contact correspondance liaison lien
  remporter: succès triomphe
  administrer: correction injection sacrement soin traitement
  exécuter: danse manuvre manœuvre mission mouvement opération pas prestation saut travail tâche virage
  pousser: gémissement
  encourir: amende peine risque sanction
  tirer: avantage bénéfice conclusion coup enseignement leçon penalty profit
  marquer: arrêt but essai pause
  inscrire: but doublé essai triplé
  assurer: accompagnement accueil animation approvisionnement collecte commandement commercialisation
    conception conduite contrôle coordination desserte diffusion direction distribution défense encadrement
    enseignement entretien exploitation extraction exécution fabrication financement fonction formation
    fourniture garde gestion intérim liaison livraison mission médiation nettoyage organisation paiement
    permanence pilotage pose prestation production promotion protection préparation présence présidence
    prévention recouvrement représentation responsabilité réalisation réception régence service soin stockage
    suivi supervision surveillance traduction traitement transfert transmission transport travail tutelle
  assumer: charge commandement fonction gestion intérim mission présidence responsabilité rôle tâche
  occuper: fonction
  conclure: accord alliance contrat marché pacte
  déposer: candidature demande plainte recours
  enregistrer: augmentation avancée baisse chute croissance diminution défaite déficit hausse perte progression
    progrès recul succès victoire
  nourrir: ambition crainte doute espoir projet soupçon visée
  déployer: activité effort
  fournir: accompagnement aide analyse assistance avis contribution coopération description définition
    effort encadrement enseignement estimation explication financement formation garantie indication information
    justification performance protection renseignement secours travail témoignage éclaircissement évaluation
  dispenser: conseil cours enseignement formation soin
  proférer: accusation injure insulte menace mensonge parole
  intenter: action poursuite procès recours
  asséner: coup
  jeter: regard
  purger: peine suspension
  observer: jeûne pause silence
  disposer: de+accès de+atout de+autonomie de+autorisation de+autorité de+avantage de+capacité de+compétence
    de+droit de+expérience de+faculté de+liberté de+légitimité de+mandat de+monopole de+possibilité de+potentiel
    de+pouvoir de+prérogative de+soutien
  adonner: à+activité à+chasse à+jeu à+lecture à+pratique à+sport
  partir: en+balade en+croisière en+excursion en+expédition en+mission en+promenade en+pèlerinage en+randonnée
    en+reconnaissance en+tournée en+vacance en+voyage
  aller: en+promenade en+pèlerinage en+visite à+chasse à+pêche
  répandre: en+compliment en+excuse en+injure en+éloge
  confondre: en+excuse en+remerciement
  entreprendre: examen
  offrir: aide protection soutien
  accuser: baisse chute diminution déficit perte recul retard
  rencontrer: problème
  revêtir: caractère dimension gravité intérêt signification
  détenir: autorité droit monopole pouvoir
  opposer: objection refus résistance veto
  établir: bilan comparaison constat diagnostic distinction
  adopter: comportement conduite stratégie tactique
  mettre: acharnement ardeur empressement insistance obstination
  former: projet recours souhait vœu
  interjeter: appel
  vouer: admiration amour culte haine passion respect
  caresser: ambition espoir projet rêve
  partager: avis inquiétude opinion préoccupation
sometimes:
  faire: abus accompagnement accusation acte activité affirmation aide ajout aller-retour allocution amélioration
    angiographie apport approximation assassinat assaut association attentat audit audition autopsie aventure
    avertissement avortement bataille bisou blanchiment blocage blocus bombardement boulot boycott braquage
    cambriolage cancer cascade championnat charité chimiothérapie chirurgie circuit clientélisme collaboration
    colloque compétition conciliation concours conditionnement confession congrès connexion consensus
    contestation contribution conversion convulsion coopération coup crime croisière cérémonie danse demi-tour
    dessin dialyse distribution division déduction déficit défilé délit dénonciation déposition détournement
    embolie encadrement enterrement entretien escalade escapade excès expertise exploration expérimentation
    extrapolation festival forum fracture frappe fraude gain garde gaspillage greffe généralisation harcèlement
    imitation interrogation intimidation intérim invasion investigation invitation irrigation jeu lavage
    legs leçon liaison maladie manifestation manipulation massacre messe meurtre mission motion négociation
    obligation offensive organisation partenariat partie photo pilotage pirouette plaidoyer plainte pneumonie
    politique ponction poussée procédure programme projection prostitution protestation précision présidence
    question racisme raffinage raisonnement rajout rangement reconnaissance reconversion remboursement
    remerciement remise remplacement représentation restauration revendication rite réconciliation réduction
    référendum réglage réglementation répartition répétition réunion révolte révolution saison sanction
    scanner scolarité score sermon shooting show suicide surenchère surveillance sécession séchage séparation
    terrorisme thrombose thérapie tournage tournoi trahison transaction transformation transition triomphe
    témoignage vaccination virée zonage écart élection
  avoir: accord accrochage accroissement addiction affrontement agrément aide altitude amélioration analyse
    angine angoisse anomalie anémie apanage approbation appréhension ascendant aspiration assentiment
    assurance asthme attachement attirance audition augmentation authenticité autonomie autosatisfaction
    aval aversion bagarre baisse bronchite calme carence chagrin changement choc chute citoyenneté clash
    classement cohésion collaboration commandement communication compassion complication composition compréhension
    concession conduite conformité confusion consensus consentement considération constance continuité
    contrainte contrat contribution convergence convulsion coopération coordination correspondance course
    couverture crampe critère croyance culture curiosité danger dessein destin dialogue différence dimension
    diminution direction discours distance divergence diversité domination déception défaite défi déficience
    déficit dégoût démangeaison dépendance dépression dérive dérogation désaccord développement dévouement
    effort embolie employabilité emprise engagement erreur essai excédent exubérance facilité faiblesse
    faisabilité fascination fatigue fierté financement fonctionnement frisson fuite gain garantie garde
    gestion grade génie gêne homogénéité hypersensibilité hypertension illusion immunité impatience implication
    indication indépendance inertie infraction inspiration interaction interprétation intolérance intégrité
    issue lecture lenteur leçon limitation lutte légalité légitimité mal malentendu malformation masse
    modernité modification mort mortalité motivation méfiance nature notoriété observation obstacle opacité
    optimisme organisation oubli ouverture paix parcours part participation pathologie pauvreté peine
    perte plan pneumonie popularité pratique pression prestige principe professionnalisme programme progrès
    promotion propos protection précaution préjugé préoccupation présence présidence puissance querelle
    rabais raisonnement rancune rayonnement recherche reconnaissance relent représentation retenue retour
    revenu revers richesse risque réflexion réponse résistance résolution réussite rêve santé satisfaction
    scepticisme similitude solidarité souveraineté spécificité style suprématie suspension syndrome sécurité
    sérénité tendresse thrombose tolérance transfert traumatisme traçabilité tumeur uniformité urgence
    vertu victoire vigilance violation vomissement vote échec éducation égalité égard électronégativité
    éligibilité émotion éruption état évaluation œdème
  prendre: brunch claque cliché commande crédit cuite gifle goûter inscription mandat obligation pique-nique
    plongeon priorité présidence raccourci raclée relevé récréation réservation souper vue
  effectuer: acquisition action activité aménagement arrestation ascension audition autopsie campagne
    chute classification collecte conversion démonstration dépistage détection détour estimation excursion
    expertise exploration expédition expérimentation extraction incursion installation interpellation
    inventaire investigation lancement lavage lecture manipulation mise percée perfusion ponction progrès
    promenade préparation présentation radiographie randonnée rapprochement recrutement repérage restauration
    ronde réforme saison sauvegarde traduction transformation transition vote
  subir: abus accusation arrogance assassinat attentat attraction autorité avalanche blocus brimade censure
    chantage contrecoup correction coup crash dilution domination déconvenue délocalisation déroute déréglementation
    désagrément désertification désintégration détérioration dévaluation effet embargo entorse exaction
    expulsion extraction fardeau fouille fragmentation globalisation hospitalisation impact indifférence
    instabilité insulte insécurité irradiation libéralisation mondialisation moquerie nuisance occupation
    offensive oppression perquisition pillage ponction privatisation processus procès raid refonte rejet
    représailles réforme réorganisation révision saturation soulèvement stress tentation tir vol évaluation
  mener: bombardement charge chasse collaboration conquête coopération exercice guérilla insurrection
    manifestation manœuvre mobilisation patrouille processus procédure propagande prospection quête reconnaissance
    restructuration rénovation siège surveillance tentative tournoi traque visite élection
  donner: argument audience baptême cadeau caution claque commentaire confirmation démenti engagement
    enseignement excuse formation gage injection lecture mandat ordonnance pardon performance promesse
    proposition présentation prévision punition rendez-vous réplique sanction sermon service show solution
    suggestion séminaire traduction vision éclairage éducation évaluation
  réaliser: acte activité angiographie approche attaque autopsie campagne changement chantier course défi
    démonstration dépistage estimation exploration expédition expérimentation geste inspection installation
    investigation manœuvre montage passe perfusion plongée politique ponction prestation progression recensement
    relevé réforme réparation stage séquence tir tournée traduction traitement transfert transformation
    transplantation visite voyage vérification édition
  présenter: altération aptitude arythmie atteinte bilan blessure carence comportement conclusion convulsion
    dysfonctionnement démence dépression exposition forme hypocalcémie hypoglycémie hématome inflammation
    instabilité longueur motion nausée nécrose ostéonécrose ostéoporose performance potentiel problème
    prédisposition qualité retard réserve résolution tendance thrombose tumeur ulcère utilité élévation
    équilibre éruption évaluation œdème
  recevoir: acclamation admonestation applaudissement aval blâme châtiment compliment consigne consécration
    correction don droit encouragement explication gifle indemnité insulte légitimité notification pardon
    permission possibilité pouvoir promesse protection punition recommandation reconnaissance renfort
    reproche réonse secours service statut traduction écho
  commettre: action attaque bêtise contrefaçon coup détournement enlèvement exploit gaffe harcèlement
    imposture inceste larcin malversation menace outrage parjure pillage plagiat sabotage torture tricherie
  exercer: censure commerce devoir direction faculté gestion hégémonie liberté magistère monopole poursuite
    poussée prérogative régence suivi talent travail unification vengeance veto vigilance
  apporter: ajustement caution conseil financement proposition protection renfort réconfort réflexion
    révélation transformation
  tenir: colloque concertation cérémonie discussion entretien festival fonction langage négociation procès
    responsabilité scrutin siège
  procéder: adoption ajout aménagement annulation appel attaque bilan classement dosage déclaration extraction
    investigation liquidation mise observation remaniement restructuration sondage travail à+audit à+calcul
    à+choix à+comparaison à+distribution à+démolition à+estimation à+expertise à+exécution à+identification
    à+interrogatoire à+inventaire à+lancement à+mesure à+nettoyage à+opération à+partage à+recherche à+remboursement
    à+retrait à+rénovation à+réorganisation à+réparation à+suppression à+sélection à+tir à+tri à+versement
    à+visite
  pratiquer: chirurgie contrôle danse dépistage fouille jeûne peinture ponction prélèvement rite sacrifice
    saignée technique transfusion transparence échographie
  accomplir: ascension fonction mandat opération parcours sacrifice stage traversée œuvre
  souffrir: angoisse anomalie anorexie crise de+amnésie de+déshydratation difficulté exclusion faiblesse
    fatigue fièvre hypersensibilité hémorragie inflammation malformation ostéoporose paralysie pneumonie
    stress surdité séquelle tuberculose ulcère
  connaître: accident accélération activité agitation agrandissement apogée application besoin boom catastrophe
    chaos conflit contrainte controverse crue diminution drame déboire dégradation désertification effondrement
    exode extension grève guerre innovation inondation limite modification mort mésaventure opposition
    paix polémique relance renaissance retentissement revers rénovation réussite révolte scandale sort
    souci stagnation séisme tragédie triomphe trouble victoire vieillissement édition événement
  éprouver: affection amitié angoisse aversion chagrin colère doute déception dégoût envie fascination
    fierté gêne inquiétude malaise mépris passion pitié respect souffrance soulagement tendresse
  ressentir: admiration amour angoisse attirance désir frustration haine honte influence inquiétude manque
    pression souffrance soulagement trouble
  conduire: audit campagne entretien expédition expérimentation fouille guerre inspection investigation
    offensive raid réflexion test évaluation
  opérer: ajustement classement contrôle conversion modification mouvement mutation prélèvement repli
    rupture réforme saisie synthèse séparation transition
  émettre: appel commentaire crainte cri demande message observation protestation remarque résolution
    supposition
  adresser: appel encouragement excuse invitation menace message plainte question recommandation regard
    requête
  porter: condamnation effet estime haine prénom remède respect
  rendre: conclusion diagnostic justice
  livrer: course performance à+attaque à+confidence à+réflexion évaluation
  passer: alliance brevet coup doctorat entente interview oral scanner échographie
  posséder: activité aptitude autorité avance dimension dynamique faculté foi force garantie influence
    maîtrise parfum particularité personnalité potentiel puissance réputation savoir sens valeur vertu
  bénéficier: amélioration couverture de+accompagnement de+amnistie de+autonomie de+confiance de+droit
    de+garantie de+liberté de+notoriété de+popularité de+privilège de+réputation intervention restauration
    rénovation subvention
  jouir: de+autorité de+avantage de+confiance de+considération de+estime de+indépendance de+influence
    de+pouvoir de+protection de+renommée de+soutien de+succès faveur
  exécuter: attaque exercice figure geste plongeon tir vol
  dispenser: instruction traitement éducation
  signer: doublé exploit performance succès victoire
  observer: attitude cure grève repos trêve
  fournir: appui attestation conseil prestation présentation réponse résultat service soutien
  assurer: communication concert cours information prise relance transition vigilance visite éducation
  suivre: itinéraire méthode orientation procédure progression rythme
  lancer: action croisade dialogue initiative
  accorder: caution compensation crédit dispense dérogation paiement respect vote
  enregistrer: résultat évolution
  assumer: compétence devoir direction
  entreprendre: changement dialogue harmonisation négociation préparation psychanalyse reconstruction
    rénovation
  adopter: approche attitude décision mesure position
  déposer: amendement proposition
  formuler: désir objectif opinion position
  entretenir: dialogue
  poursuivre: objectif politique
  nourrir: réflexion
  remplir: activité finalité travail
  dresser: évaluation
  offrir: garantie
  occuper: position
  octroyer: aide
  introduire: demande
  disputer: test
  administrer: leçon
  représenter: intérêt menace
  prononcer: parole
  disposer: information
  tirer: conséquence
  manifester: attachement désintérêt enthousiasme hostilité impatience indifférence inquiétude intérêt
    mécontentement méfiance solidarité volonté
  témoigner: affection amitié confiance reconnaissance respect solidarité sympathie
  afficher: ambition baisse croissance déficit hausse optimisme performance progression rentabilité
  traverser: crise difficulté dépression récession épreuve
  vivre: cauchemar drame expérience passion tragédie épreuve
  rencontrer: difficulté succès
  organiser: référendum
  dire: mensonge messe prière
  célébrer: culte cérémonie messe rite
rarely:
  avoir: abus acceuil acquis actionnaire administration adresse adversaire affréteur album allié allure
    alésage amendement ami an anniversaire année apparence argent aspect assassin assassinat atome atterrissage
    avenir bac baguette base bassin bible binding boulevard bouleversement boulot budget bureau bureaucratie
    cadre calendrier capitalisme caractère carte cas catastrophe chambre chance chauffage chaîne cheikh
    chien chiffre chose ci classe client clientèle climat cm code commission compte concrétisation contenu
    contraire coordonnée coprésident couleur coût crue cylindre côté dakpa dictature diplôme directive
    dirigeant disjonction disparition doctrine document domaine donnée dossier dragage décalogue décès
    démocratie désertification empire emploi enfance enfant ensemble entrée espace espion est-à-dire exception
    exclusion exemple existence explosion facette famille femme fille film fils fin flotte flou fois fonds
    forme fort fossé fournisseur fourniture fraude frère garde-fou gaspillage gens gilberto gorge gouvernance
    gouvernement grand-chose hauteur head heure histoire hiérarchie image immigré impôt inauguration industrie
    information infrastructure infrastructurel instant institution inventorié jeudi jour juridiction lancement
    large largeur licence limite littérature livre loi longueur maintien maison majorité mallette mandataire
    manière mari marée matière membre menton mesure meurtre mini minute mise modèle mois moment monde
    moralisme motion moutarde moyen mère médaillon médicament méthode métier n naissance nation nationalité
    niveau nom nombre normalisation note nouvelle numéro nuque observateur obstruction ordre origine orléaniste
    paire papier pareil parent parlement paroisse parole partenaire partie passage pauvre pays permis
    pery piercing pigeon pilier place plantation plat plateau plomb point poitrine polynice population
    portail porte-parole poste pourcent poème presse preuve prise prix processus proche procès-verbal
    procédure produit profil programmation protagoniste prothèse précédent présent présentation putsch
    père qualifié quarantaine racine raflé rail record recrue regretté rejet religion renforcement représentant
    responsable ressource règle règlement réforme réfugié réglementation résidence résultat révision saisine
    science secteur semaine serbe service sexe silence simplification site siècle siège société solution
    sommet source statut stream structure subsidiarité succession suite sujet superficie supérieur surface
    synagogue système sécheresse sélection série sœur tack taille taux technologie temps texte thème timbre
    titre tort tour traité transition travailleur trou truc type tzigane témoignage variété vendeur version
    vie vingtaine visage vitrine vocabulaire voiture zone âge âme échine éclaircissement école élargissement
    élément émission équipe étiquetage évidence
  faire: actualité agenda agent album alternative alya amère an année architecte argent arrière article
    assurance attribut aujourd aérographe ballast bassin beauté bien blessé brique bruit bruxelle but
    bébé c cadre café cal caravane carte caïd certificat chanson charte chevalier chose cinéma cité civilisation
    clarté cliché clientèle clipper collectivité collègue commission communauté compte compétence condition
    connaissance conscience constructeur conséquence contraire copie crème crêpe cuisine célébrité diamant
    différence directive disque dissension domaine droit décoction défi dégât désir effet emballée endurance
    enfant ennemi ensemble euro fac faillite fait faveur fiche film flexibilité florence fois force forteresse
    fortune friture grand-chose groupe gâteau gérant habitude heure histoire hémicycle idole idée incertitude
    indispensable influence inquiétude instrument interprète intérieur joie kilo kilomètre lieu limite
    liste litige livre lycée légende m maison malheur mamie math maximum maçonnerie militant mme modèle
    mois monnaie mort multiplicité multitude musique mètre médecine ménage métier n niveau nom nécessaire
    objectif obstacle oeil opinion opportunité page pain papier partenaire passion pays phrase porte-parole
    possible pouvoir preuve priorité prisonnier problème processus préoccupation prérogative présent ravage
    rentrée repas respect responsabilité reste richesse russe règle réputation résidence salope scandale
    sculpteur sens serviette serviteur situation solution souche spécialité sujet sushi tableau tarte
    tatouer temps texte théâtre toile trou truc tué un uvre vacciner vaisselle valise vase version vertu
    victime vigilance vigueur volonté week élu énormément équipe
  prendre: accord affirmative allure amendement an année apparence argent arme ascenseur aspect aspirine
    autoroute avenue avion base bateau besoin billet bière boulevard bus cadre café calcium canne caractère
    caractéristique cas chemin chose château clé cocon comprimé compromis conseil contribution convention
    couleur courtoisie coût critique critère culture demande dimension direction directive dose drogue
    droit droite déchet délégation développement emploi ensemble environnement escalier excès exemple
    exigence facteur fait façon fonction fourche gauche glossaire grade gélule heure histoire identité
    indicateur ligne livre m matière menu mer minute mise mission modification modèle mois médicament
    mémoire mémorandum métro nasdaq niche nom nombre nourriture nouvelle nécessité objectif objection
    observation oeil pain papier paramètre particularité poids point politique poste pourcent principe
    problème producteur produit programme proposition question rapport relève renforcement route rue règle
    réserve rôle sac samnite scène sens signataire situation siège sortie souci spa spécificité stabilisation
    succession suite sujet sérieursement taille taxi temps thé ticket titre tournure train tram transport
    truc unité vague variation verre vie ville vitamine voie voiture vélo âge économie émancipation étude
    évaluation
  donner: adresse air aperçu appellation argent aspect avancée avenir base blanchiment caractéristique
    chiffre chose clé commando compromis concentration contenu couleur création date direction division
    document dose délai détail développement eau emploi empreinte euro exemple expansion expression expérience
    fait flamme forme guerre heure horizon héritier image inflexion irrégularité lien liste livre magnificat
    manière maximum minimum minorité mise mondialisation mort moyen mudéjar médicament nature nom nombre
    numéro nécessité papier part partie place position poste prix reconnaissance relation résultat rôle
    sang sensibilisation setier somme statut suffrage surnom temps tiare titre travail tremplin urgence
    vie vue état
  mettre: an argent heure nom table temps
  porter: adversaire affaire application arme armure attribut attribution blason budget capacité cause
    chemise costume couleur couronne coût création date disparu disposition distance durée effectif enfant
    ensemble enveloppe gène inscription lunette maillot marque masque mention message misère mutation
    méthode nom numéro ordre poids projet précarité préoccupation question reconnaissance ressource robe
    sac sanction signature sparte story technologie tenue titre total trace voix vêtement étude
  tenir: adhésion appel axe bar boutique bénéfice c cadre caisse châtiment compétence copie directive
    dotation délai détention engagement ennemi garage gouvernement institution journal livre magasin mouvement
    objectif over parlement peine place porte position poste promesse rang registre restaurant réalité
    république système sécurité tenue ville état
  présenter: acte aide amendement approche autre base budget calendrier candidat clause climat collection
    commission complément comédie concours condition contribution convention critère destin directive
    document donnée dossier décision esquisse exemple fibre film fragment genre idée image information
    initiative institution jésus liste livre manière marée matière mesure minimum modification modèle
    note objectif obtention ordre orientation personnage perspective photographe plan plat position principe
    priorité produit programme projet rapport reconnaissance recueil réfugié résultat situation spectacle
    statut stratégie tableau texte traité travail variante veille version vu émission énergie énumération
    état œuvre
  recevoir: affaire ambassadeur amendement argent balle bourgeoisie cadeau charte client colis comté copie
    coupe courrier croix diplôme dirigeant disposition document dôme euro exemplaire gold immigration
    infirme invité lettre licence local mail message milliard million minorité monnaie médaille mémorandum
    nom ouverture paire parole part partie passeport pauvre portugal pourcent prix procès projet prénom
    pèlerin rapport ressource rudiment ruissellement résultat salaire siège somme star surnom titre tracé
    travailleur trophée voix épreuve
  réaliser: album ambition aspiration balibalo bande chiffre chose clip coexistence commencement conseil
    coupole dessin documentaire echelon engagement ensemble film hat irlande maquette mini-série modèle
    munich métrage objectif ouvrage partie pavillon plan portrait pourcent racine rapport rêve satisfaction
    sculpture second série tableau totalité vidéo voici écurie épisode œuvre
  passer: an année auditeur carrière chance chaîne choc compte conflit création densité délai enfance
    exaspération extension film fois fortune frontière guerre heure hiver jeunesse jour journée malte
    marchandise message mesure minute mission mois moment nuit occasion ordre partie passage porte pourcent
    pratique protocole rail rayonnement responsable reviendron régime réputation résultat section semaine
    soirée statut système temps tonalité touche tour vacance vie voyage week week-end économie émotion
    étape été
  jouer: aide carrière chanson concurrence film morceau musique note performance personnage pilier pièce
    prestige scène système tiger titanic titre vase
  suivre: action actualité affaire altitude ambition arrêt chemin combat conception condamnation condition
    conseil construction conséquence contact coup créativité direction directive discours disposition
    dossier droit dynamisme débat déclin défaite démission enjeu entrée esprit exemple expédition fin
    histoire idée importance indication instruction ligne match milieu mise modification modèle mort mouvement
    niveau nomenclature notification opinion opération ordre parole piste place prem principe programme
    projet proposition question rapport recommandation respect rite route ruse règle réforme sage saint-valentin
    secteur sexe situation sous-espèce sujet tempête trace travail utilisation voie vœu élargissement
    étape événement
  atteindre: application aspiration avancée but capacité cible cm cohérence cohésion compétitivité coopération
    degré demi-finale densité destination développement efficacité estuaire fin finale fond garantie importance
    limite marché maximum mi-temps milliard millimètre moyenne n nectar nerf niveau nœud objectif place
    point pollution position pourcent processus pôle quota rang record rendement ressource revenu rhin
    résultat seuil sommet température total tour transposition valeur vente volonté âge égalité état
  connaître: aide aspect aumônier avis big bonne budget c capacité caractéristique cas cause commentaire
    complexité comportement composition condition conséquence contenu continuité courant critique description
    dessous dimension décision démarche désir détail eddy effet efficacité eglise engagement enjeu eric
    exemple exercice existence fait fois fonction genre génération histoire hiérarchie hôte importance
    imposition information ingrédient institution intention interprétation justification lien marché matière
    matériel mesure mieux mode moule métier nom obligation odle ordre origine parenthèse part patrimoine
    pays point politique position processus programme proposition propriété préoccupation question raid
    raison rapport recours respect ressource risque règle règlement réalisation réalité réponse résultat
    réticence sensibilité serge situation sortie système temps température traité travail valeur variété
    vice vie voûte vérité woodbridge économie écorce établissement état étendue étude
  poser: barrière base bombe condition limite pierre point principe traduction
  apporter: argent cadeau conférence coutume dimension gestion information lot m minimum mort partie point
    position preuve programme redéfinition réforme solution su suite série touche tâche valeur élément
  rendre: accès actif action appel application appréciation argent aspect atmosphère catastrophe changement
    chaîne chômage cohérente comparaison compréhension conception conciliation conduite conservation contrôle
    coopération copie croissance demande efficacité entourage entretien fait falsification fonctionnement
    fortification gestion harmonisation industrie initiative liberté marquage message messe milieu mobilité
    norme objectif organe ouverture participation place placement politique prix processus production
    projet rapport ratification rayon responsable règle régime rôle saisie saveur sincère situation stabilité
    structure suivi système transfert travail travailleur utilisation uvre vie élargissement élection
  lancer: base collection corpus débat embargo idée leader manifeste marquage mode monnaie mouvement n
    navette pierre piste principe processus produit programme projet signe sous-marin standard station
    vague vaisseau wok événement
  remplir: condition critère exigence fiche formulaire objectif obligation révision trottoir épave
  remporter: adhésion bataille championnat championship chelem classement compétition concours contrat
    copa coupe course cup défi finale fois four gant guerre league ligue majorité match médaille nomination
    party place point pourcent prise prix récompense soutien titre tour tournoi trophée édition élection
    épreuve
  obtenir: aide diplôme information prix réponse résultat
  trouver: emploi explication moyen origine place réponse solution travail
  terminer: activité traitement
  finir: activité carrière traitement travail étude
  reprendre: carrière traitement
  organiser: concert concours conférence fête manifestation rencontre réunion visite élection
  entraîner: accident crise
  causer: changement crise réaction
  signer: accord acte but chèque commande conclusion contrat convention initiative protocole pétition
    traité
  perdre/gagner: bataille guerre match procès élection
  assurer: avenir carrière certitude châtelet cohérence cohésion collaboration collectivité compatibilité
    complémentarité compétitivité continuité dimension diversification durabilité développement efficacité
    fonctionnement fréquence intégration liberté logistique marge maximum minimum mise modèle moyen niveau
    ouverture paix part partie place portion position possibilité pouvoir processus procès progrès projet
    proximité pérennité qualité reconnaissance renforcement représentativité respect revenu réunion stabilité
    subsistance survie transparence utilisation vie vitesse égalité équilibre établissement
  fournir: base brevet buffet cadre catalogue complément coup documentation donnée développement environnement
    excès exemple force framework gratuitement haïti infrastructure instrument mafia marge matériau moyen
    nature note nécessité part pension piste planification plate poids poste pourcent prix qualité rapport
    ressource système technologie terminal urgence égalité égard état évolution
  posséder: adresse antenne atelier bomb cercle collection domaine ensemble flotte haut-fourneau hiérarchie
    idéologie institution inversion loi minorité nice noyau patte peinture pelage phase plupart politique
    pourcent pétrolier regard ressource réponse spa système tatouage tension thème tir tutelle vie état
    îlot
  observer: activité altitude amélioration avancée circulation correspondance débit défaillance exemple
    flot héron importance localité manière minute net norme phénomène pourcent prise recommandation réduction
    régression résultat rôle secteur tendance variante violation émigration évolution
  accorder: base caractère déclaration enveloppe fait fraise influence parole participation particulière
    place prolongation visa voix état
  marquer: accord amélioration anniversaire année centenaire coopération début décision départ effet ensemble
    fin histoire importance jalon plan poésie progrès présence refus scène sommet tournant vie volonté
    étape évolution
  mener: aide baseball coalition devise droit défiance détachement empire ensemble envergure objectif
    part phase philippine problème rapport troupe état
  enregistrer: affirmation décès entrée exécution impulsion inquiétude maxi nécessité peine révolution
    signe single sortie stabilité température tibétain violation œuvre
  assumer: coût culture diversité dégât départ intégralité liberté manquement part partie passé pointe
    présence sentiment stabilité étranger
  inscrire: art combattant conférence devise droit débat intervention leader obligation point poursuite
    problème question rapport recommandation rédaction réforme sujet tradition
  entreprendre: genre n vie
  conclure: assassinat clause diamantopoulou explication exposé intervention participation procédure présentation
    série vote évaluation
  effectuer: ambassadeur lien mme position pourcent succès
  émettre: devise disposition j monnaie pourcent rapport rayon représentant shiro temps valeur
  adopter: amendement avis communication directive disposition programme projet proposition rapport réglementation
    résolution
  déposer: bougie bulletin compte ensemble examen explication initiative message mosaïque multitude nature
    projet résolution vêtement
  subir: industrie passager posture
  formuler: besoin code devoir disposition droit idée politique
  tirer: c charrue commerce fois information maximum nourriture politique pouvoir processus rappel
  exécuter: budget c codécision directive décision instruction jugement législation ordre politique programme
    script
  pratiquer: variété vitrail
  conduire: catholique compatriote conseil explosion force français malade mayonnaise état
  entretenir: autorité besoin dimension flou mystère paradis processus vie équipement
  opérer: bas faveur typologie état
  ressentir: absence catastrophe ensemble présence reddition
  nourrir: engagement influence pousse secret œuvre
  exercer: partie
  bénéficier: achat foyer handicapé municipalité procédure égalité
  livrer: ensemble industriel information logo remplacement sanction
  dresser: liste obstacle rapport recueil rempart
  offrir: vue
  prêter: gratuitement pendule échiquier
  éprouver: traité vérité
  prononcer: assemblée droit libération résolution
  pousser: analyse bénévole fraction plupart projet
  procéder: après-midi cas erreur version
  représenter: amélioration partie
  adresser: courrier mise
  souffrir: délai
  administrer: affaire substitut
  commettre: bête
  occuper: question
  disputer: intégralité
  accomplir: ambition rêve
idioms:
  faire: abstraction affaire autorité baluchon bande barrage beurre bloc bonheur boule carton cas cause
    cavalier charme chorus chou cirque corps date diligence doute défaut face feu fi figuration figure
    foi foin fond frais front fureur gaffe honneur illusion impasse jour justice lit loi long lumière
    main malin manche manière marque merveille mine mouche mur navette nique objet office ombre part partie
    peau pendant place planche plein poids point pont queue rage recette route semblant sensation sorte
    suite surface tabac table tache tapisserie trempette tête unanimité une vague vinaigre écho école
    état étincelle
  avoir: affaire air beau bougeotte boule bras béguin cafard cesse chair cote cours cur cœur dalle dent
    dessus dos en+tête estomac frite langue lieu main mot nez oeil oreille patate peau pied pignon poil
    pêche raison trait tête vent voix œil
  prendre: acte air bouteille cible corps de+court dessus devant eau en+grippe feu forme froid galon garde
    jambe jour large main mouche ombrage otage parole part parti pas peine pied place pli plomb porte
    poudre pouls racine relais ride râteau rêne source tangente taureau température témoin tête veste
    à+cœur à+dépourvu à+partie
  mettre: accent avant bouchée bâton bémol cap charrue clé de+côté doigt eau exergue feu fin frein grain
    holà main nez paquet pied puce terme voile à+mal à+nu à+sac
  donner: carte chair change corps effet feu fil jour langue lieu main naissance parole raison suite ton
    tort voix
  tenir: barre cap chandelle compte corde coup cœur dragée en+haleine haut jambe langue lieu main parole
    pied rigueur route tête
  rendre: arme compte gorge grâce justice monnaie pareille tablier âme
  porter: casquette chapeau culotte fruit main nu pierre
  tirer: couverture diable ficelle langue parti révérence sonnette trait ver à+clair à+sort épingle
  voir: jour
  jeter: ancre argent base dévolu froid gant huile pavé pierre éponge œil
  perdre: boule face fil latin main nord pied plume pédale temps terrain tête vie vue
  trouver: mort
  entrer: ligne
  passer: arme cap main relais revue savon sous+silence à+tabac à+trappe éponge
  battre: aile chamade en+brèche fer pavé plein record retraite
  tourner: casaque dos en+rond page talon à+vinaigre
  couper: cheveu cordon herbe parole poire pont souffle
  ouvrir: feu porte voie
  gagner: pain temps terrain vie
  casser: croûte figure oreille pied pipe prix sucre
  lever: ancre camp coude doigt lièvre pied séance voile
  baisser: bras garde rideau ton
  poser: jalon lapin
  serrer: ceinture coude dent vis
  croiser: bras doigt fer
  tendre: main oreille perche
  fermer: œil
  montrer: dent patte
  mordre: poussière
  brûler: planche étape
  sauver: face meuble peau
  jouer: carte comédie jeu va-tout
  mener: barque danse
  claquer: porte
  lâcher: lest prise
  prêter: flanc main main-forte oreille
  plier: bagage
  rebrousser: chemin
  défrayer: chronique
  emboîter: pas
  changer: donne
  tomber: dans+panneau dans+pomme à+eau à+pic
  voler: en+éclat vedette
  sauter: pas à+œil
  marquer: point
  valoir: peine
  relever: défi
  coûter: vie
  attirer/retenir: attention
causatives:
  causer: accident blessure cancer chagrin choc chute confusion destruction difficulté dommage douleur
    déception décès dégât désagrément ennui frayeur gêne incendie infection inquiétude irritation lésion
    maladie mort panique peine perte perturbation problème préjudice retard ruine scandale souci souffrance
    stress surprise tort trouble émotion
  provoquer: accident allergie augmentation baisse changement choc chute colère conflit confusion controverse
    crise diminution dommage douleur débat décès dégât départ effondrement explosion guerre hausse incendie
    indignation infection inflammation inondation inquiétude irritation lésion maladie malaise mort nausée
    panique perte peur polémique retard rire rupture réaction révolte saignement scandale somnolence surprise
    tension trouble vomissement émeute émotion
  entraîner: amélioration augmentation baisse changement chute complication conséquence destruction difficulté
    diminution disparition dommage douleur décès dégradation dépendance dépense fermeture hausse modification
    mort perte perturbation problème ralentissement retard risque réaction réduction trouble
  donner: accessibilité accès allure apparence appétit autonomie avantage capacité caractère chance choix
    cohérence confiance contrôle courage crédibilité difficulté dimension doute droit envie espoir faim
    fièvre force frisson goût idée illusion importance impression joie liberté légitimité mal migraine
    nausée occasion opportunité perspective plaisir possibilité pouvoir priorité prospérité responsabilité
    satisfaction sens sensation sentiment soif souci valeur vertige victoire visibilité élan équilibre
  susciter: adhésion admiration attente colère controverse convoitise crainte critique curiosité doute
    débat désir engouement enthousiasme envie espoir hostilité indignation inquiétude interrogation intérêt
    jalousie méfiance opposition passion peur polémique réaction soupçon surprise sympathie émotion étonnement
  poser: difficulté problème risque souci
  infliger: amende blessure dommage douleur défaite dégât humiliation peine perte punition sanction souffrance
  conférer: autorité avantage compétence droit immunité importance légitimité pouvoir prestige privilège
    protection résistance statut valeur
  offrir: accès avantage chance choix liberté occasion opportunité possibilité sécurité victoire
  faire: envie honte horreur impression mal peine peur pitié plaisir tort
  engendrer: changement conflit confusion difficulté dépense frustration inquiétude perte peur problème
    risque souffrance stress tension violence
  générer: bénéfice conflit croissance frustration inquiétude nuisance perte problème profit risque stress
    tension
  occasionner: blessure dommage douleur dégât dépense désagrément gêne perte perturbation retard trouble
  déclencher: allergie attaque colère conflit crise explosion grève guerre incendie panique polémique
    rire réaction émeute
  créer: besoin conflit confusion difficulté dépendance illusion malaise obligation panique polémique
    problème risque surprise tension émotion
  produire: changement choc effet impression réaction sensation émotion
  induire: augmentation changement diminution effet modification risque réaction sommeil
  éveiller: attention crainte curiosité doute désir espoir intérêt méfiance soupçon sympathie
  soulever: colère controverse difficulté doute enthousiasme espoir indignation inquiétude polémique problème
    protestation
  inspirer: admiration amour confiance crainte dégoût horreur inquiétude méfiance peur pitié respect sympathie
    terreur
  semer: chaos confusion discorde doute désordre panique peur terreur trouble
  redonner: confiance courage envie espoir force goût
  accorder: accès asile autonomie avantage droit immunité indépendance liberté pouvoir privilège rôle
    statut
  octroyer: accès asile autonomie avantage droit immunité indépendance liberté pouvoir privilège
  procurer: avantage bien-être bonheur joie plaisir satisfaction sensation sentiment soulagement sécurité
    émotion
  apporter: avantage bonheur confort croissance désolation gloire joie paix prospérité réconfort satisfaction
    soulagement souplesse stabilité sécurité
  fournir: accès avantage occasion possibilité sécurité élan
  laisser: chance choix impression possibilité souvenir
  assurer/garantir: accès indépendance succès sécurité victoire
  valoir: célébrité ennui notoriété réputation succès
  imposer: contrainte obligation respect restriction sacrifice sanction silence
  porter: bonheur chance malheur préjudice tort
  flanquer/ficher: frousse trouille
  remplir: de+espoir de+fierté de+joie de+tristesse
  attribuer: rôle
wide:
  mettre: en+accusation en+action en+alerte en+application en+attente en+cause en+chantier en+circulation
    en+colère en+communication en+concurrence en+confiance en+conformité en+contact en+culture en+danger
    en+demeure en+difficulté en+doute en+déroute en+détention en+examen en+exploitation en+faillite en+fonctionnement
    en+fuite en+garde en+grève en+jeu en+liberté en+liquidation en+location en+lumière en+marche en+minorité
    en+mouvement en+orbite en+ordre en+parallèle en+perspective en+place en+pratique en+production en+péril
    en+quarantaine en+question en+quête en+rapport en+relation en+relief en+retraite en+route en+réserve
    en+scène en+service en+sécurité en+valeur en+veille en+vente en+vigueur en+échec en+évidence en+œuvre
    sous+contrôle sous+pression sous+protection sous+surveillance sous+tension sous+tutelle à+abri à+contribution
    à+courant à+disposition à+enchère à+essai à+exécution à+jour à+mort à+point à+profit à+recherche à+régime
    à+service à+travail à+écart à+épreuve à+étude
  remettre: en+cause en+liberté en+marche en+ordre en+place en+question en+route en+service en+vigueur
    en+état
  entrer: dans+clandestinité en+action en+activité en+application en+campagne en+collision en+communication
    en+compétition en+concurrence en+conflit en+contact en+contradiction en+crise en+discussion en+dissidence
    en+fonction en+grève en+guerre en+interaction en+jeu en+lutte en+négociation en+possession en+production
    en+relation en+rébellion en+récession en+résistance en+résonance en+scène en+service en+transe en+vigueur
    en+ébullition en+éruption
  être: de+accord de+avis en+activité en+baisse en+cause en+colère en+concurrence en+conflit en+construction
    en+contact en+contradiction en+cours en+crise en+danger en+difficulté en+droit en+déclin en+désaccord
    en+fuite en+grève en+guerre en+hausse en+jeu en+marche en+mesure en+mouvement en+négociation en+possession
    en+péril en+relation en+retard en+service en+usage en+vente en+vigueur en+voyage sous+contrôle sous+influence
    sous+pression sous+surveillance à+disposition à+recherche à+écoute à+étude
  prendre: ampleur avance commandement confiance connaissance conscience contrôle courage de+assaut effet
    en+affection en+amitié en+charge en+chasse en+compte en+considération en+défaut en+faute en+filature
    en+horreur en+location en+photo en+pitié essor fin fuite goût gravité habitude importance nationalité
    peur possession pouvoir profondeur proportion retard sous+protection teinte valeur vitesse
  tomber: dans+coma dans+excès dans+misère dans+oubli de+accord en+admiration en+disgrâce en+décadence
    en+dépression en+désuétude en+extase en+faillite en+panne en+ruine en+syncope sous+charme sous+contrôle
    sous+domination sous+influence
  rester/demeurer: en+activité en+alerte en+contact en+fonction en+service en+suspens en+vigueur sous+contrôle
    à+disposition
  maintenir: confiance contact contrôle effort embargo en+activité en+détention en+service en+vie en+vigueur
    en+état ordre pression relation sous+contrôle équilibre
  tenir: en+estime en+respect en+échec sous+contrôle à+courant à+disposition à+jour à+écart
  avoir: en+charge en+horreur en+possession sous+contrôle à+charge à+disposition
  placer: en+détention en+garde en+liquidation en+observation en+quarantaine en+redressement sous+autorité
    sous+contrôle sous+protection sous+surveillance sous+tutelle
  passer: en+jugement sous+contrôle à+acte à+action à+attaque à+aveu à+offensive à+vote
  venir: en+aide à+aide à+expiration à+rescousse à+secours à+échéance
  arriver/parvenir: à+accord à+compromis à+conclusion à+consensus à+expiration à+maturité à+pouvoir à+solution
    à+terme à+échéance
  aboutir: à+accord à+compromis à+conclusion à+échec
  mener: à+ruine à+terme à+victoire à+échec
  porter: à+attention à+connaissance à+pouvoir à+ébullition
  soumettre: à+analyse à+approbation à+contrôle à+examen à+interrogatoire à+pression à+référendum à+test
    à+torture à+vote à+épreuve à+évaluation
  partir: en+campagne en+exil en+guerre en+quête en+retraite à+assaut à+conquête à+découverte à+recherche
  sortir: de+clandestinité de+coma de+crise de+oubli de+récession de+silence
  sombrer: dans+alcoolisme dans+chaos dans+dépression dans+désespoir dans+folie dans+oubli
  plonger: dans+chaos dans+coma dans+crise dans+désarroi dans+embarras
  laisser: en+liberté en+suspens à+abandon à+disposition
  réduire: en+esclavage à+impuissance à+silence
  induire: en+erreur
  éclater: de+rire en+sanglot
  lancer: campagne changement concours construction consultation dans+aventure dans+bataille dans+carrière
    enquête libéralisation mission opération politique procédure recherche réforme travail à+conquête
    à+poursuite à+recherche étude
  entamer: campagne carrière conversation descente dialogue discussion débat démarche grève négociation
    pourparler processus procédure réflexion tournée traitement travail voyage étude
  engager: action bataille combat conversation dialogue discussion débat démarche lutte négociation poursuite
    procédure réflexion réforme
  entreprendre: action annulation campagne carrière conquête construction démarche expédition programme
    recherche réalisation réforme travail voyage écriture étude œuvre
  commencer: activité carrière enquête formation intervention tournée traitement travail étude
  débuter: activité carrière enquête formation tournée traitement travail étude
  amorcer: descente dialogue déclin reprise retour virage
  ouvrir: conférence dialogue discussion débat enquête hostilité négociation procédure
  nouer: alliance amitié contact dialogue lien partenariat relation
  établir: communication contact coopération dialogue liaison relation
  lier: amitié connaissance conversation
  poursuivre: activité carrière combat dialogue discussion débat développement effort enquête lutte négociation
    processus progression recherche réflexion surveillance traitement travail voyage étude
  continuer: activité carrière combat discussion effort enquête lutte négociation progression recherche
    traitement travail voyage étude
  reprendre: activité combat confiance connaissance conscience contact contrôle courage dialogue discussion
    entraînement espoir lutte négociation possession travail étude
  arrêter/interrompre: activité carrière traitement travail étude
  cesser: activité combat hostilité travail
  terminer/achever: carrière formation mandat mission travail étude
  abandonner: combat espoir lutte poursuite recherche étude
  rompre: contact dialogue négociation relation
  perdre: appétit capacité confiance connaissance conscience contact contrôle courage crédibilité droit
    espoir foi habitude importance indépendance influence intérêt liberté maîtrise mémoire patience pouvoir
    sommeil soutien usage valeur équilibre
  garder: avantage calme confiance contact contrôle espoir habitude liberté maîtrise silence souvenir
    équilibre
  conserver: avance avantage contrôle droit espoir indépendance influence pouvoir souvenir
  retrouver/recouvrer: calme confiance espoir indépendance liberté mémoire santé usage équilibre
  gagner: confiance en+efficacité en+importance en+influence en+popularité en+puissance en+visibilité
    estime respect soutien
  acquérir: autonomie certitude compétence connaissance conviction célébrité droit expérience importance
    indépendance notoriété réputation
  obtenir: accord accès autorisation contrôle droit indépendance reconnaissance soutien succès victoire
  trouver: accord bonheur compromis courage équilibre
  contracter: alliance dette habitude infection maladie mariage obligation
  attraper: grippe maladie rhume
  atteindre: accord compromis consensus perfection équilibre
  conclure: convention débat négociation paix traité vente
  instaurer: contrôle dialogue
  regagner: confiance
  initier: processus
  endosser: responsabilité
  clore: débat
  développer: relation
classes:
  action: abandon abattage abdication abolition abstention accomplissement accès acheminement acte action
    activation activité actualisation addition admission adoption affectation affichage affinage affouage
    agissement ajout alpinisme aménagement animation annulation anticipation application approvisionnement
    arrestation arrosage arrêt articulation assemblage athlétisme attribution auto-stop aviron aérobic
    balayage bannissement binage blocage bobinage bricolage broderie bronzette bénévolat bêchage calligraphie
    campagne camping canalisation canoë canyoning capitulation captage capture carrière censure centrifugation
    chargement chasse chauffage chiffrement classement clôture coiffure collecte colonisation coloriage
    colportage combinaison commercialisation comportement composition concrétisation conditionnement conduite
    conservation consommation construction contrôle coordination correction couture covoiturage création
    cueillette cuisine cuisson câblage deltaplane desserrage desserte diffusion dissimulation distillation
    distribution domestication dosage douche draft débardage déblocage débroussaillage décharge déclenchement
    décoration découpage dégazage délimitation délivrance démantèlement démarchage démarche démarrage
    démilitarisation démission démolition démontage déménagement dépistage déploiement dépoussiérage dépôt
    désherbage désignation détection déversement effacement effort embauche emplette emprisonnement enfouissement
    engagement enregistrement entraide entraînement envoi escale escrime esquisse essorage exclusion excommunication
    exercice exploit exploitation expulsion externalisation extraction extradition exécution fabrication
    facilitation fenaison fermeture filtrage fitness fixation fonctionnement fondation forage fortification
    fourniture fréquentation gestion glanage graissage guet gymnastique halte homologation hébergement
    implantation improvisation inaction incinération incorporation initiative inscription insertion insonorisation
    installation instauration internement intervention introduction intérim irrigation isolation jardinage
    jonglage judo jumelage juxtaposition karaté kickboxing kitesurf labour lancement lavage lessive levée
    libération licenciement livraison lobbying localisation lèche-vitrine légitimation maintenance maintien
    manipulation manuvre marquage maçonnerie mesure mise mission mobilisation modelage moisson monnayage
    monoculture montage mouillage moulage musculation mélange ménage natation nationalisation nettoyage
    neutralisation nomination obtention occupation octroi opération organisation ostracisme ourlet ouverture
    parachutisme parapente partage participation passage patinage peinture performance permanence permutation
    pilates pilotage placement planification pointage pondération ponçage pose positionnement poterie
    pratique prestation prise processus procédure production programmation prohibition projection promotion
    prorogation précaution prélèvement préparatif préparation publication punition pêche raccommodage
    raffinage rafting ramonage rangement ratification rationnement reboisement reconduction reconstitution
    reconstruction recours recrutement recyclage reddition redéploiement relooking relégation remaniement
    remise remplacement renfort renonciation renvoi repassage repondération report repos reprisage reprise
    reproduction représentation repêchage restauration restitution retardement retenue retrait retraite
    rinçage rodage roupillon ruse réadmission réajustement réalisation récolte récupération récurage rédaction
    réfection réglementation régulation réimpression réintégration rénovation réouverture réparation répartition
    répétition réquisition rétrogradation réutilisation sacrifice saisie sarclage saupoudrage semis servage
    service shopping sieste signalisation signature skateboard snowboard soudure spécification spéléologie
    stage stationnement stockage stratagème stretching structuration subsistance subterfuge suppression
    surf surpêche suspension synchronisation séchage sécurisation séjour sélection tentative tir tirage
    tissage tonte tourisme traction traduction transbordement transmission transport transposition travail
    travestissement tricot tâche usage utilisation vaisselle validation vendange vernissage verrouillage
    vidange viticulture yoga zonage échauffement éclairage écriture édification élaboration élagage élevage
    élimination émission équitation éradication étiquetage évacuation
  motion: abdo accolade accostage ace affluence afflux agitation alunissage amerrissage amorti applaudissement
    appontage arabesque arrivée ascension atterrissage axel baignade baisemain baiser balade battement
    bifurcation bise bisou bivouac bond brasse cabriole caresse cavalcade chatouille chevauchée chiquenaude
    chute circulation clignement clin courbette course crawl cri crochet croisière culbute câlin danse
    demi-tour descente dribble drop dunk débarquement débordement décollage défilé dégringolade départ
    déplacement détour déviation embardée embrassade enjambée entrechat entrée escapade esquive excursion
    exil exode expatriation expédition farandole feinte flexion flip flux flânerie footing foulée franchissement
    freinage frisson froncement fugue fuite gainage galipette galop geste gesticulation glissade grimace
    génuflexion haussement hochement immigration irruption jet jogging lob looping marche migration mimique
    moue mouvement nage navigation oscillation parade parcours pas passe pichenette piqué pirouette plaquage
    plongeon plongée posture poussée prosternation putt pèlerinage pénétration périple randonnée regard
    remontée retour rictus rire ronde rotation roulade roulé-boulé ruade ruissellement rush révérence
    salto salut saut slalom smash sortie soubresaut souffle sourire sprint squat sursaut swing tacle talonnade
    tango tour tournée trajectoire trajet transit traversée trek tremblement tressaillement tête-à-queue
    uppercut vadrouille valse venue virage virée visite vol volée voyage vrille échappement élan émigration
    étirement étreinte évasion œillade
  speech: aboiement acclamation accusation admonestation affirmation affirmative alarme alerte allocution
    allusion allégation anecdote annonce annonciation apologie appel approbation argument argumentation
    argutie assentiment assignation attestation autorisation avertissement aveu beuglement bienvenue blague
    bonjour bourdonnement boutade bâillement bêlement calembour candidature certification chuchotement
    citation clameur claquement clarification cliquetis coassement commentaire communication compliment
    condamnation confession confidence confirmation conseil consentement contestation convocation couinement
    craquement crissement critique croassement demande description digression discours doléance déclaration
    dédicace définition démenti démonstration déni dénonciation déposition désaveu désinformation encouragement
    exagération exclamation excuse explication exposé expression formulation félicitation gargouillis
    gazouillis glapissement gloussement grief grincement grognement grommellement grondement gémissement
    harangue hennissement hommage homélie hoquet hululement hurlement huée imprécation incitation inculpation
    indication information injonction injure insinuation insulte interdiction interpellation interrogation
    invective invitation jappement juron justification laïus louange marmonnement mea-culpa mensonge mention
    message miaulement moquerie motion mugissement murmure narration notification négation objection offre
    oraison ordre ovation panégyrique pardon parodie parole permission persuasion piaillement plaidoirie
    plaidoyer plainte plaisanterie prescription prière proclamation promesse promulgation prononcé propagande
    prophétie propos proposition protestation précision présage présentation pétition question raclement
    raillerie rappel recommandation redéfinition refus rejet remarque remerciement remontrance reniflement
    renseignement reportage reproche requête revendication ricanement ronflement ronronnement rot roucoulement
    rugissement rumeur râle récit réclamation référence réplique réponse réprimande réquisitoire réservation
    rétractation révélation sanglot sarcasme semonce sentence serment sermon sifflement sommation soupir
    speech suggestion supplique tintement toast topo toussotement témoignage ultimatum veto vocalise vrombissement
    vœu éclaircissement éloge énonciation énoncé énumération éternuement évocation
  study: alcootest amniocentèse analyse anamnèse angiographie antibiogramme apprentissage arpentage arthroscopie
    artériographie audiogramme audit auscultation autopsie benchmarking bilan biopsie bronchoscopie calcul
    calibrage caractérisation carottage cartographie caryotype check-up classification coloscopie comparaison
    comptage constat constatation contre-enquête contre-expertise contre-visite coproculture coronarographie
    cryptanalyse cystoscopie cœlioscopie devis diagnostic dissection doppler décompte découverte déduction
    dénombrement endoscopie enquête essai estimation examen expertise exploration expérience expérimentation
    fibroscopie filature fouille frottis gastroscopie hystéroscopie hémoculture hémogramme identification
    inspection interprétation interrogatoire inventaire investigation irm laparoscopie lecture mammographie
    notation observation ostéodensitométrie palpation perquisition pesée ponction prospection prévision
    psychanalyse quantification radiographie recensement recherche recoupement repérage réexamen rétrospective
    révision réévaluation scanner scintigraphie screening simulation sondage spectrométrie spermogramme
    spirométrie suivi surveillance surévaluation synthèse séquençage sérologie test titrage tomodensitométrie
    tomographie vérification échantillonnage échocardiographie échographie écoute électrocardiogramme
    électroencéphalogramme électromyogramme étalonnage éthylotest étude évaluation
  meeting: ablution accord aquathlon arrangement audience audition ballet ballottage banquet baptême barbecue
    biennale briefing brunch béatification bénédiction canonisation carême challenge championnat circumambulation
    colloque communion comparution compromis compétition concert concertation concile conciliabule conciliation
    concours conférence congrès consultation consécration conversation cortège couronnement cross crémation
    culte célébration cérémonie demi-finale dialogue diner discussion débat débriefing déjeuner délibération
    dîner entente enterrement entretien entrevue eucharistie exhumation exorcisme exposition festin festival
    festivité fiançailles finale forum funéraille fête gueuleton inauguration inhumation initiation interview
    intronisation investiture jeu jeûne kermesse libation manifestation mariage match meeting messe neuvaine
    noce négociation olympiade onction ordination pacte pique-nique playoff plénière pourparler procession
    procès pénitence rallye ramadan rassemblement rencontre rendez-vous repas rite round référendum réjouissance
    réunion réveillon réélection sacre scrutin session show soirée sommet spectacle synode séance séminaire
    tombola tourada tournage tournoi tractation trail triathlon trève veillée visioconférence vote élection
    épreuve évènement événement
  conflict: abordage affrontement agression altercation annexion anéantissement assaut asservissement
    attaque attentat baffe bagarre bataille blocus bombardement bourrade boycott brouille canonnade châtiment
    claque clash clivage combat concurrence conflit confrontation conquête contentieux contre-attaque
    contre-offensive controverse coup croc-en-jambe croche-pied croisade cyberattaque destruction différend
    dispute dissension duel déportation dérouillée déstabilisation dévastation embargo embuscade empoignade
    encerclement engueulade escarmouche esclandre fessée frappe friction fusillade gifle grève guerre
    guet-apens guérilla heurt incursion ingérence insurrection intimidation invasion litige lutte menace
    mitraillage mutinerie mêlée obstruction offensive opposition oppression percée persécution pilonnage
    polémique poursuite pression provocation putsch querelle raclée rafle raid razzia reconquête représaille
    revanche riposte rivalité rixe rouste rébellion répression résistance révolte révolution sanction
    scission sit-in soulèvement surenchère taloche torgnole triomphe vengeance victoire échauffourée émeute
    épuration
  offence: abus adultère amalgame anachronisme arnaque assassinat atrocité atteinte attouchement banqueroute
    barbarie bassesse bavure bigamie bizutage blanchiment blasphème bourde braconnage braquage brigandage
    brimade bévue bêtise calomnie cambriolage canular carambouille carjacking chantage chapardage clientélisme
    complicité complot concussion conspiration contrebande contrefaçon contresens copinage corruption
    crime criminalité cruauté cyberharcèlement diffamation discrimination dopage dumping duperie délation
    délinquance délit déprédation dérapage désertion détournement effraction empoisonnement enlèvement
    entorse entourloupe erreur escroquerie espionnage exaction exhibitionnisme extorsion falsification
    farce faute faux filouterie forfaiture fourberie fratricide fraude fric-frac félonie féminicide gaffe
    gaspillage grivèlerie génocide hacking hameçonnage harcèlement hold-up holocauste homicide illégalité
    immolation impair imposture imprudence inceste incivilité indiscipline indiscrétion indélicatesse
    inexactitude infamie infanticide infidélité infraction injustice insubordination intrigue irrégularité
    kidnapping lapsus lynchage lâcheté magouille maladresse malhonnêteté maltraitance malversation manigance
    manquement maraudage mascarade massacre matricide meurtre méfait méprise non-respect négligence népotisme
    offense omission oubli outrage outrance parjure parricide peccadille pillage piratage piraterie plagiat
    profanation prostitution proxénétisme prévarication péché péculat racket racolage rapt recel resquille
    régicide sabotage saccage sacrilège sexisme simonie sorcellerie subornation suicide supercherie séquestration
    sévice tapage terrorisme tort torture trafic trahison traite tricherie tromperie usurpation uxoricide
    vandalisme vilenie viol violation violence
  care: abdominoplastie ablation acceuil accompagnement accouchement accueil aide alimentation alphabétisation
    amputation amygdalectomie anesthésie angioplastie antibiothérapie appendicectomie appui arbitrage
    arthrodèse arthroplastie asile assistance avortement baby-sitting bienfaisance bienfait brushing castration
    cautérisation charité chimio chimiothérapie chirurgie cholécystectomie circoncision coaching colectomie
    convalescence cours craniotomie cure curetage césarienne dialyse drainage défense défibrillation désintoxication
    détartrage encadrement enseignement entremise excision exérèse faveur formation garantie garde gargarisme
    gastrectomie gommage greffe hormonothérapie hystérectomie hémodialyse immunothérapie incision infiltration
    inhalation injection instruction insémination intubation ivg kinésithérapie laparotomie lavement leçon
    lifting ligature liposuccion lobectomie lobotomie mammoplastie manucure massage mastectomie médiation
    néphrectomie peeling perfusion pontage prostatectomie protection préservation prévention psychothérapie
    pédicure péridurale radiothérapie rhinoplastie réanimation réception réconfort réhabilitation réinsertion
    résection rééducation saignée sauvegarde sauvetage secours sensibilisation sevrage shampoing soin
    soutien splénectomie stérilisation supervision suture thalassothérapie thyroïdectomie trachéotomie
    traitement transfusion transplantation trépanation tumorectomie tutelle tutorat vaccination vasectomie
    éducation épilation épisiotomie
  transaction: achat acompte acquisition acquittement adjudication affacturage affrètement amnistie amortissement
    apport arrhes aumône avenant bénéfice capitalisation caution cautionnement cession cofinancement commande
    commerce commutation compensation concession confiscation contrepartie contribution cotisation créance
    don donation dotation décaissement dédommagement défiscalisation dégrèvement dépense désistement emprunt
    encaissement enchère endossement escompte exportation expropriation facturation financement gage gain
    hypothèque importation imposition indemnisation investissement legs liquidation location mainlevée
    majoration nantissement novation offrande paiement payement pourvoi procuration profit provisionnement
    préemption prêt pénalité rabais rachat rançon recapitalisation recouvrement redevance redistribution
    refinancement relaxe remboursement ristourne réassurance récompense récusation rémunération résiliation
    rééchelonnement saisie-arrêt sous-location sous-traitance souscription spéculation subrogation subvention
    tarification taxation transaction transfert tribut troc vente versement virement échange épargne
  change: aboutissement absorption accentuation accession accroissement accumulation accélération achèvement
    adaptation adhésion affaiblissement aggravation agrandissement ajustement allongement allégement altération
    amaigrissement amendement amélioration apaisement apparition appauvrissement approfondissement assainissement
    assimilation assouplissement atténuation augmentation avance avancement avancée avènement baisse banalisation
    bouleversement centralisation cessation changement communautarisation concentration consolidation
    convergence conversion corrosion croisement croissance différenciation différentiation dilution diminution
    dislocation disparition dispersion dissociation dissolution dissémination diversification division
    divorce doublement durcissement décentralisation déclin décolonisation décomposition décroissance
    déflation déformation dégradation délocalisation démocratisation dénouement dépassement dépeuplement
    dérive déroulement déréglementation désagrégation désarmement désertification désintégration détachement
    détente détérioration développement effondrement enrichissement escalade essor expansion expiration
    extension extinction fermentation fission flambée fluctuation fonte fragmentation fusion gestation
    globalisation guérison généralisation harmonisation hausse hydrogénation inclusion incubation inflation
    innovation intensification interruption intégration inversion libéralisation limitation liquéfaction
    légalisation marginalisation militarisation minimisation modernisation modification modulation mondialisation
    montée multiplication mutation naissance nivellement normalisation optimisation oxydation parution
    perfectionnement peuplement privatisation progression progrès prolifération prolongation prolongement
    préadhésion raccourcissement radicalisation ralentissement ralliement rapprochement rationalisation
    reconversion recul redressement regain regroupement relance relâchement renaissance renationalisation
    renforcement renouveau renouvellement renversement restriction restructuration retournement revitalisation
    rupture réapparition réchauffement réconciliation réduction réforme régionalisation régression régularisation
    régénération réincarnation réorganisation résurgence rétablissement réunification réussite réveil
    rééquilibrage saturation segmentation simplification spécialisation stabilisation standardisation
    stimulation subdivision succession succès survie sécession séparation tournant transformation transition
    unification uniformisation usure valorisation variation vieillissement éclatement éclosion édulcoration
    élargissement éloignement émancipation émergence épanouissement érosion évaporation évolution
  harm: abcès accident acné acouphène addiction allergie alzheimer amnésie amygdalite angine anomalie
    anorexie anémie anévrisme aphasie apnée appendicite arthrite arthrose artérite arythmie asthme autisme
    avalanche avarie avc blessure bogue boulimie bronchiolite bronchite brûlure bug burn-out bursite calamité
    cancer carcinome carence carie cataracte catastrophe chaos choc choléra chômage cirrhose claquage
    colique colite collision coma commotion complication conjonctivite constipation contagion contamination
    contracture contrecoup contusion convulsion coqueluche coupure courbature crampe crash crevaison crise
    crue cystite cécité céphalée danger dengue dermatite diabète diarrhée difficulté diphtérie discrédit
    distorsion dommage douleur drame dysfonctionnement dyslexie dyspraxie déchirure décès défaillance
    défaite défaut déficience déficit dégât délire démangeaison démence dépression désastre désavantage
    déshydratation déséquilibre détention détresse ecchymose eczéma embolie embouteillage embûche emphysème
    encéphalite endocardite endométriose engelure entaille entrave esb esclavage explosion faiblesse faillite
    faim famine fardeau fatigue fibrillation fibromyalgie fibrose fléau folie foulure fracture gale gastrite
    gastro gastro-entérite gelure gingivite glaucome grippe handicap hernie herpès hyperglycémie hypertension
    hyperthyroïdie hypoglycémie hypotension hypothermie hypothyroïdie hématome hémiplégie hémorragie hépatite
    impasse imperfection incendie incident incontinence inconvénient indigestion infarctus infection inondation
    insolation insomnie insuffisance insécurité intempérie intoxication isolement ivresse lacune lacération
    laryngite leucémie listériose lombalgie lumbago luxation lymphome lèpre mal maladie malaise malheur
    manque marasme martyre migraine misère mononucléose morsure mort mortalité mucoviscidose mycose myocardite
    myopie mélanome méningite narcolepsie naufrage nausée nuisance néphrite névralgie névrose obstacle
    opprobre oreillons ostéoporose otite overdose palpitation paludisme pancréatite pandémie panne paralysie
    paranoïa paraplégie parodontite pathologie pauvreté peine perte perturbation peste pharyngite phlébite
    plaie pleurésie pneumonie pollution polyarthrite presbytie privation problème prostatite précarité
    préjudice psoriasis psychose pubalgie pyélonéphrite pénurie péricardite péril périostite péritonite
    ravage rechute retard revers rhinite rhinopharyngite rhume risque rougeole rubéole ruine récession
    réclusion salmonellose sarcome scandale scarlatine schizophrénie sciatique sclérose scoliose septicémie
    servitude sida sinistre sinusite souffrance spondylarthrite stigmate strabisme surcharge surdité symptôme
    syncope syndrome syphilis sécheresse séisme tabagisme tachycardie tare tendinite thrombose torticolis
    toxicomanie toxoplasmose trachéite tragédie traumatisme tremblante trouble tuberculose tumeur typhoïde
    typhus tétanos tétraplégie ulcère urticaire varicelle variole vertige vomissement zona éboulement
    échec écorchure égratignure élongation épidémie épilepsie épizootie éraflure œdème
  feeling: admiration affection ambition amour angoisse antisémitisme anxiété appréhension appétit ardeur
    aspiration attachement attente autosatisfaction besoin bien-être bonheur caprice cauchemar chagrin
    colère commisération compassion confiance crainte culpabilité deuil déception découragement défiance
    dépit désillusion désintérêt désir désolation effroi effusion embarras enthousiasme envie espoir espérance
    exaltation exaspération excitation extase fierté frustration frénésie furie goût gêne haine honte
    horreur hostilité humeur hésitation impatience indifférence indignation inhibition inquiétude insatisfaction
    intérêt jalousie joie motivation mécontentement méfiance mépris optimisme orgueil panique passion
    penchant perplexité pessimisme peur pitié plaisir préférence préoccupation quiétude racisme rage reconnaissance
    regret remords respect ressenti réticence satisfaction scrupule sensation sentiment solidarité souci
    souhait stress stupéfaction surprise sympathie tentation terreur tourment tristesse vergogne volonté
    xénophobie émerveillement émotion étonnement
  thought: acceptation aperçu approche appréciation attention attitude avis but certitude chimère choix
    compréhension conception conclusion confusion connaissance conscience consensus considération conviction
    croyance desiderata dessein dilemme discernement doute décision désaccord détermination expectative
    finalité foi hypothèse idée ignorance illusion imagination impression incertitude inspiration intention
    jugement malentendu méditation mémoire notion objectif opinion orientation pensée perception perspective
    plan politique position postulat projet préjugé présomption présupposé prétention raisonnement réaction
    réflexion réserve résolution rêve savoir scepticisme solution soupçon souvenir stratégie tactique
    thèse utopie vision visée vue
  power: admissibilité apanage aptitude atout autodétermination autonomie autorité avantage capacité chance
    charge citoyenneté commandement compétence congé contrainte coresponsabilité dette devoir dispense
    domination droit dérogation emprise exclusivité exemption exigence faculté franchise habilitation
    habilité immunité impossibilité impunité impératif incapacité indépendance latitude leadership liberté
    mandat maîtrise monopole nationalité nécessité obligation occasion opportunité option pontificat possession
    possibilité potentialité potentiel pouvoir primauté priorité privilège propension protectorat prédisposition
    prérogative présidence puissance responsabilité règne régence solvabilité souveraineté statut talent
    tyrannie vocation éligibilité
  relation: absence adéquation affinité alliance allégeance amitié analogie ancrage antécédent appartenance
    attache attraction attrait chevauchement coexistence cohabitation cohésion collaboration compatibilité
    complémentarité conformité connexion conséquence contact contradiction contraste coopération correspondance
    corrélation différence disparité distinction divergence décalage dépendance effet fidélité fonction
    fraternité harmonie impact implication impulsion incidence incompatibilité influence interaction interdépendance
    interférence inégalité liaison lien loyauté obédience origine paix parité partenariat paternité proportionnalité
    provenance proximité présence rayonnement relation ressemblance retombée réciprocité répercussion
    résonance résultat rôle soumission sous-représentation supériorité symbiose synergie union voisinage
    écart égalité équilibre équivalence
  quality: abondance acceptabilité accessibilité acharnement adaptabilité additionnalité agressivité allure
    ambiguïté ampleur amplitude ancienneté apparence arrogance arôme audace authenticité beauté bravoure
    cadence calme caractère caractéristique chaleur charme circonférence circonspection clairvoyance clarté
    clémence cohérence comparabilité complaisance complexité compétitivité confidentialité consistance
    constance continuité courage courtoisie créativité crédibilité cynisme célébrité densité dignité diligence
    dimension discrétion disponibilité diversité douceur durabilité dureté dynamisme décence dévouement
    efficacité employabilité empressement endurance envergure exactitude excellence extravagance facilité
    faisabilité fermeté fertilité fiabilité finesse flexibilité force fragilité fraîcheur fréquence fécondité
    gentillesse gloire grandeur gratuité gravité grossesse génie générosité habitude hauteur homogénéité
    honneur honnêteté humidité humilité humour hypocrisie identité impartialité importance imprécision
    incohérence incompétence inconséquence indulgence inefficacité inertie inexistence innocence insistance
    instabilité instinct intelligence intensité intolérance intransigeance intégrité ironie irrecevabilité
    irresponsabilité justesse largeur laxisme lenteur lisibilité longueur lourdeur luminosité légalité
    légitimité légèreté magnitude maternité maturité mentalité minutie mobilité modernité modestie modération
    multifonctionnalité multiplicité mérite naïveté neutralité notoriété objectivité obstination odeur
    opacité opiniâtreté originalité parfum partialité particularité patience perfection perméabilité persistance
    personnalité persévérance pertinence poids politesse popularité portée prestige probabilité probité
    productivité professionalisme professionnalisme profondeur promptitude propreté prospérité prudence
    prévoyance pureté pérennité qualité rapidité rareté rationalité recevabilité rendement renom renommée
    rentabilité représentativité respectabilité richesse rigueur réactivité réalisme réflexe régularité
    réputation rétroactivité sagesse sainteté santé saveur sens sensibilité signification simplicité sincérité
    singularité sismicité solidité sonorité souplesse spontanéité spécificité stabilité suffisance sécurité
    sérieux sérénité sévérité sûreté taille technicité teinte tempérament température tendance teneur
    texture tolérance tonalité tranquillité transparence traçabilité ténacité uniformité universalité
    urgence utilité valeur validité vertu viabilité vice vigilance vigueur visibilité vitalité vitesse
    volatilité volontarisme vraisemblance véhémence vélocité vérité égoïsme élasticité élégance épaisseur
    équité étendue étroitesse
  text: acronyme agenda album alinéa annale annexe archive armoirie arrêté article avant-projet bible
    bibliographie biographie blog brevet bulletin caricature carte catalogue certificat chanson chant
    chapitre charte chronique chèque clause clip code comics communiqué compilation comédie considérant
    constitution conte contrat convention copie corpus courrier dessin diplôme directive document documentaire
    documentation dossier décret exemplaire extrait facture feuilleton fiche fiction film formule fresque
    gravure hebdomadaire histoire illustration image journal lettre licence liste livre logo loi légende
    législation magazine manga manifeste mantra manuel manuscrit menu mot musique mélodie mémorandum métrage
    note nouvelle opéra ordonnance ouvrage page palmarès paragraphe partition phonogramme photo photographie
    phrase portrait poème poésie procès-verbal programme protocole psaume publicité quotidien rapport
    recette recueil registre revue roman rubrique règlement résumé saga schéma scoreboard script sculpture
    scénario single slogan sous-point tableau testament texte titre traité trilogie uvre version vidéo
    visa ébauche écrit édition épisode évangile œuvre
  abstract: abstraction accent acquis actualité adresse affaire agriculture algorithme alibi alternative
    ambiance angle appellation aquaculture architecture arrière art artisanat aspect assise assurance
    atmosphère attribut audiovisuel aventure aviation axe aéronautique bac baccalauréat ban bas base baseball
    basket basketball biais biodiversité bioluminescence blanc blues bouddhisme bourse bout boxe branche
    bruit bureaucratie cadre calendrier capitalisme carré cas catégorie cause centralisme cercle change
    chimie chose cible cinéma circonstance circuit civilisation classe climat codécision collection comitologie
    communisme complément composante comptabilité compte concept condition conditionnalité configuration
    conjoncture constante contenu contexte contraire coordonnée corollaire couleur courant coutume couverture
    critère culture cycle cyclisme dessous dessus destin devise dialectique dictature diplomatie direction
    discipline dispositif disposition divertissement doctorat doctrine dogme domaine donnée droite dynamique
    défi démagogie démocratie démographie dénominateur dénomination détail emploi empreinte enjeu ensemble
    entité environnement esprit espèce essentiel européanisme exception exemple existence extrémisme extrémité
    face facette facteur faille fait fascisme fatalité façon figure file filière fin finance fiscalité
    fonctionnalité fond fondement foot football format forme froid gamme gauche genre gouvernance grade
    gris grâce généralité géographie géométrie hasard haut hiérarchie hockey hygiène héritage idéologie
    indicateur indice industrie informatique ingénierie interface internet invention inverse islam issue
    jargon joug jurisprudence justice label langage langue large libéralisme lieu ligne limite littérature
    logique loisir long luxe magie management manière marché marketing marque mathématique matière matrice
    milieu miracle modalité mode modèle monde morale motif moyen mystère mythologie mécanique mécanisme
    médecine méthode méthodologie métier nationalisme nature nazisme niveau noir nom norme nouveauté nuance
    nucléaire occurrence ombre onde optique paradigme paradoxe parallèle paramètre patrimoine patriotisme
    philosophie physique phénomène pic pivot plaisance pluralisme point polo pop populisme pornographie
    poste preuve principe problématique procédé profession profil propriété protectionnisme préalable
    précédent prénom préretraite prétexte psychologie qualificatif qualification race radiation raison
    rang reflet reggae relais religion repère ressort ressource reste rhétorique rouge routine rudiment
    rugby rythme règle réalité régime réseau science scolarité secret secteur section sexe sidérurgie
    signal signe silence situation ski socialisme sort sorte souche source sous-famille spectre sphère
    spirale sport spécialité standard statistique structure style stéréotype subsidiarité suffrage suite
    sujet support suspens sylviculture symbole système séquence série tabou technique technologie tennis
    tension terme thème thématique théologie théorie théorème ton toponyme totalitarisme trace tracé tradition
    trait trame triangle type typologie télécommunication télécommunications téléphonie unanimité univers
    variable variante variété vecteur vert vide vie vocabulaire voix volet web âme échelle échelon écho
    écologie économie écosystème égide élément énergie équation équivalent équivoque étalon étape état
    éthique éventail éventualité évidence
  thing: acide acier additif adn agrégat aile air alcool algue aliment allumette ambulance amphibien anchois
    animal anneau antibiotique appareil araignée arbre arc arme armement armure arsenal artillerie artère
    assiette astéroïde atome autel auto automobile autruche avion azote bactérie baguette bain ballast
    balle ballon banc bande bandeau barrage barre barrière bateau batterie bec berceau bien bijou billet
    bière bloc blé bobine bois boisson bombardier bombe bouche bouclier boue bougie bouillon bouteille
    bouton boîte bras brebis brique brome bronze buf bus bâtiment bâton bétail béton bête cacao cadeau
    cadmium café cahier caisse calcium camion caméra cannabis canne canon cape caravane carbone carburant
    carcasse cargaison cascade casque casquette catalyseur ceinture cellule cendre cerveau chapeau char
    charbon charrue chat chaton chaudière chaussure chaîne cheval cheveu chien chienne chocolat chromosome
    chêne cigarette citerne cloche clé codon coeur coffre cognac colle colonne compartiment composant
    composé compteur constellation convoi coque corde corne corps costume coton cou couche coupe couronne
    couvert cristal croissant croix crâne crème créature cube cuir cuirassé cuivre cur cuve cylindre câble
    céramique cœur denrée dent dessert diamant dioxine dioxyde disque doigt dos dragon drapeau drogue
    dvd déchet décor eau emballage encoche engin enveloppe enzyme essence fantôme farine faune fauteuil
    femelle fenêtre fer feu feuille fibre fil filet flamme flanc fleur flore flot flèche fossile four
    fourchette fourrure fragment fraise frein fret fromage fruit fumée fuselage fusil fusée galette gaz
    gel germe glace gorge grain graine grenade grille guitare gâteau gène haricot herbe huile hydrocarbure
    hélice infrastructure ingrédient insecte instrument ivoire jambon jouet jus lait lama lampe lance
    lanceur larme larve laser levier lion liquide lit logiciel loup lumière lune lunette lépidoptère machine
    maillot main mammifère manche marchandise marteau martinet marée masque matériau matériel mercure
    mets meuble miroir mobile mobilier molécule monstre morceau mosaïque moteur moto moule mouton munition
    mur muscle mâle médaille médicament métal nappe navette navire neige nez nid noix nourriture noyau
    nuage objet oeil oie oiseau olive olivier oléoduc orange ordinateur oreille organe orgue ouragan outil
    ovin pain palmier pan panneau papier papillon paquet parquet particule passereau patte pavillon peau
    pelage pendule phosphore piano pied pierre pignon pilier pilori pizza pièce piège plafond planche
    plante plaque plastique plat plomb pluie plumage plume pneu poche pointe poire pois poisson polluant
    pomme porc portail porte portefeuille poubelle pouce poudre poule produit proie protéine précipitation
    pvc pâte pétrole pétrolier queue racine radio rail raisin rame rayon remède retardateur rideau roche
    rose roue ruban réacteur réservoir résidu sable sabre sac salade sang satellite sauce saucisse sceau
    scotch semence serpent serveur singe soleil sonnette statue substance sucre sushi sédiment sélénium
    tabac table tablette tache tapis tatouage taureau tempête tenue textile thé tigre timbre tissu toile
    toilette toit tomate touche tourbe train tramway travée tremplin trombone trophée trésor trône tube
    téléphone télévision tête uniforme uranium urne utérus vache vague vaisseau vapeur vase vent ventre
    verre vestige viande vigne vin virus vis visage voiture volant végétal végétation véhicule vélo vêtement
    whisky âne échantillon éclat écorce écran électricité électron épaule épave épée équipement étiquette
    étoile œil œuf
  person: abbé abonné académie acheteur acteur actionnaire activiste adepte adhérent adjoint administrateur
    administration admirateur adolescent adulte adversaire affréteur agence agent agriculteur ailier albanais
    allemand allié amateur ambassadeur ami amie amiral américain analyste ancêtre ange anglais animateur
    apprenti apôtre arabe arbitre archevêque architecte armateur armée artisan artiste assassin assemblée
    assistant association assureur athlète attaquant auditeur aumônier auteur autrichien avant-garde avocat
    aîné bailleur banque banquier baron bassiste bataillon batteur beau-père bibliothécaire biographe
    blessé boulanger boxeur brigade britannique bébé bénéficiaire bénévole cabinet canadien candidat capitaine
    capitaliste cardinal cartel catalan catcheur catholique cavalerie cavalier champion chancelier chancellerie
    chanteur chantre chasseur chef chercheur chevalier chinois chrétien chypriote chômeur chœur cinéaste
    citoyen civil clan clergé client clientèle club coalition collaborateur collectif collectivité collègue
    colon colonel combattant comité commandant commando commentateur commerçant commissaire commission
    communauté compagnie compagnon compatriote complice compositeur comte comédien concepteur concitoyen
    concurrent condamné conducteur confédération congrégation conjoint conseiller conservateur consommateur
    constructeur consul contribuable contrôleur coopérant coordinateur coprésident corporation coupable
    couple cour coureur cousin coéquipier criminel créateur cultivateur dame danois demandeur dessinateur
    diable dictateur dieu diplomate diplômé directeur directoire directrice dirigeant disparu dissident
    distributeur docteur donateur douane duc duo dynastie débutant décideur déesse défenseur défunt délinquant
    délégation délégué démocrate démon déporté député déshérité détenteur détenu empereur employeur employé
    enfant ennemi enseignant entourage entraîneur entrepreneur entreprise envoyé escadre escadron esclave
    espagnol essayiste ethnie européen eurosceptique expert exploitant explorateur extrême-droite exécutant
    fabricant famille femme fermier fidèle filiale fille fils financier firme flotte fonctionnaire fondateur
    footballeur fou foule fournisseur français frère fumeur fédéraliste fédération garant gardien garçon
    gendarme gendarmerie gens gestionnaire gouvernement gouverneur grand-père grec groupe groupement guide
    guitariste général génération géologue gérant habitant handicapé haut-représentant historien homme
    homologue humain humanité héritier héros héroïne hôte immigré imprimeur indien individu industriel
    infanterie infirmier ingénieur inspecteur instance institut institution insurgé intellectuel intendant
    interlocuteur intermédiaire interprète intervenant investisseur irlandais israélien italien japonais
    jeune jeunesse joueur journaliste juge juif juridiction juriste jury kosovar lauréat leader lecteur
    libéral lieutenant lignée ligue lobby lord loyaliste légion législateur macédonien madame mafia magistrat
    maire major majorité malade manifestant marchand mari marin marine marquis martyr maréchal mathématicien
    maître membre mercenaire metteur milice militaire militant mineur ministre ministère minorité missionnaire
    mme moine monsieur multinationale municipalité musicien musulman mère médecin média médiateur narrateur
    nation nationaliste neveu noblesse notaire nourrisson néerlandais négociateur observateur occupant
    office officier oncle ong opposant opticien opérateur orateur orchestre organisateur organisme otage
    ouvrier pair palestinien panel pape parent parlement parlementaire partenaire parti participant particulier
    partisan passager pasteur patient patriote patron pauvre paysan pdg peintre penseur personnage personne
    personnel peuple pharaon philosophe photographe physicien pianiste pilote pirate pme police policier
    politicien pollueur pompier population porte-parole porteur portugais poète presse prieur prince princesse
    prisonnier proche procureur producteur professeur professionnel promoteur prophète propriétaire protagoniste
    protecteur prédécesseur préfet président prêtre public pèlerin père pêcheur questeur radical rapporteur
    rebelle reine représentant responsable ressortissant retraité riche rival roi rom romain romancier
    roumain russe réalisateur rédacteur réfugié régiment républicain république résident sage saint salarié
    sans-abri sans-papiers sapeur scientifique sculpteur scénariste secrétaire secrétariat seigneur serbe
    serviteur signataire sinistré socialiste sociologue société soldat souverain spectateur sportif spécialiste
    spéculateur stagiaire star successeur supérieur suspect suédois syndicat syrien sénat sénateur sœur
    technicien templier terroriste théologien tibétain tireur titulaire touriste traducteur travailleur
    travailliste tribu tribunal trio trompettiste troupe trust tueur turc téléspectateur témoin université
    usager utilisateur vainqueur valet vedette vendeur veuve vicaire vice-président vice-présidente vicomte
    victime vierge visiteur voisin volontaire votant voyageur vétérinaire économiste écrivain éditeur
    électeur éleveur élite élu élève épouse époux équipage équipe étranger étudiant évêque
  place: abri abside aciérie affluent agglomération aire alentours algérie allemagne ambassade amont amérique
    angleterre appartement archipel argentine arrondissement atelier autoroute avenue aérodrome aéroport
    baie banlieue bar barcelone bassin bastion bibliothèque bord bordure bosnie boucherie boulevard bourg
    bourgogne boutique bretagne bruxelle brésil bureau cabaret cabine californie camp campus canada canal
    canton cap capitale carrefour casino cathédrale cave centrale centre chalet chambre champ chantier
    chapelle chemin chicago château ciel cimetière circonscription cirque citadelle cité clinique clocher
    coin col colline collège colonie comarque commissariat commune complexe comté confluent conservatoire
    continent corridor couloir coupole couvent croatie crypte côte côté demeure destination digue diocèse
    district domicile donjon duché département désert détroit dôme empire emplacement enceinte endroit
    enfer entrepôt espace espagne est estuaire extérieur falaise faubourg façade fleuve floride fontaine
    forteresse forêt fosse fossé foyer front frontière galaxie galerie garage gare gisement globe golfe
    gouffre grèce guichet gîte habitat habitation hall hameau havre hongrie horizon hotel hémicycle hôpital
    hôtel immeuble imprimerie indonésie intersection intérieur irlande israël itinéraire jardin jungle
    laboratoire lac lagune lande librairie littoral local localité logement londre lycée macédoine magasin
    mairie maison malte manufacture mare massif mer mexique mine monastère mont montagne monument mosquée
    moulin musée métro métropole nef nord nord-est nord-ouest observatoire océan orbite oued ouest outre-mer
    palais palestine paradis parc parcelle parking paroisse patrie pays paysage pente phare piscine piste
    place plage plaine plantation planète plateau pologne pont port portugal prieuré principauté prison
    provence province pré préfecture puits pyramide péage péninsule périmètre périphérie pôle quai quartier
    refuge relief restaurant rive rivière route rue ruisseau russie récif région résidence sahara salle
    salon sanctuaire savoie scène seigneurie sein sentier serre site siège sol sous-sol spa stade stand
    station studio sud sud-est sud-ouest suisse supermarché surface suède sépulture temple terrain terrasse
    terre territoire théâtre tombe tombeau tribune tronçon trottoir trou tunisie tunnel usine val vallée
    vignoble villa village ville voie voierie volcan wilaya zone école écurie édifice église émirat équateur
    établissement étage étang évêché île îlot
  time: anniversaire année antiquité août après-midi aube automne avenir avril commencement créneau date
    demi-heure dimanche durée début décembre décennie délai enfance fois février heure hiver horaire instant
    intervalle janvier jeudi jour journée juillet juin laps lendemain lundi législature mai mardi mars
    matin mercredi mi-temps midi millénaire minuit minute mois moment novembre nuit octobre passé phase
    printemps présent pâques période rentrée saint-valentin saison samedi seconde semaine semestre septembre
    siècle soir temps trimestre vacance veille vendredi âge ère échéance époque éternité été
  quantity: accise actif allocation altitude amende argent budget capital cent centaine centime chiffre
    cinquantaine coût crédit degré demi demie diamètre distance dizaine dollar dose double débit effectif
    euro excès excédent fonds fortune fraction frais franc gramme hectare impôt indemnité intégralité
    kilo kilogramme kilomètre litre lot marge masse maximum mile mille milliard millier milligramme millimètre
    million minimum moitié monnaie montant moyenne multitude mètre nombre numéro paire part partie pension
    pib plupart pnb poignée pourcent pourcentage prime prix proportion quantité quarantaine quart quinzaine
    quota record reliquat revenu salaire score segment seuil somme stock superficie surcroît tarif taux
    taxe tiers tonnage tonne total totalité tranche trentaine tva unité vingtaine volume watt yen zéro
    écu
event_nouns: abrogation adjonction agonie allaitement allègement amertume apathie automatisation aversion
  bienveillance blâme commémoration contraction dégoût désespoir désobéissance destitution digestion divulgation
  endettement épuisement éruption fécondation gratitude hospitalisation imitation impuissance incarcération
  inflammation irritation lassitude mélancolie nécrose nostalgie obéissance propagation purification rancune
  rapatriement réadaptation récidive refonte rémission renoncement repli résignation rétention révocation
  sécrétion séduction sollicitation somnolence soulagement substitution surdosage tendresse timidité vulnérabilité
other_nouns: tante pharmacien chirurgien escalier ferme chaise armoire valise tasse couteau cuillère clavier
  pistolet chemise robe pantalon manteau violon comprimé gélule flacon seringue aiguille stylo notice
  plasma urine jambe genou os poumon foie rein estomac veine or sel légume riz beurre rat souris lapin
  an matinée week-end centimètre fichier
participles: é ée i ie is it u ue
simple_verbs:
  accueillir: accueil
  accuser: accusation
  acheter: achat
  acquérir: acquisition
  admirer: admiration
  agir: action
  aider: aide
  ajouter: ajout
  ambitionner: ambition
  améliorer: amélioration
  analyser: analyse
  annoncer: annonce
  apparaître: apparition
  appeler: appel
  appuyer: appui
  arrêter: arrestation
  assassiner: assassinat
  attaquer: attaque
  atterrir: atterrissage
  augmenter: augmentation
  autoriser: autorisation
  avertir: avertissement
  avouer: aveu
  baigner: bain
  balader: balade
  batailler: bataille
  blaguer: blague
  bondir: bond
  calculer: calcul
  changer: changement
  choisir: choix
  chuter: chute
  combattre: combat
  commenter: commentaire
  comparer: comparaison
  complimenter: compliment
  comporter: comportement
  conclure: conclusion
  concurrencer: concurrence
  confirmer: confirmation
  conseiller: conseil
  consentir: consentement
  constater: constat constatation
  consulter: consultation
  contribuer: contribution
  contrôler: contrôle
  converser: conversation
  corriger: correction
  craindre: crainte
  crier: cri
  critiquer: critique
  croître: croissance
  demander: demande
  discuter: discussion
  distinguer: distinction
  distribuer: distribution
  donner: don
  doucher: douche
  douter: doute
  débuter: début
  décider: décision
  déclarer: déclaration
  découvrir: découverte
  décrire: description
  définir: définition
  démontrer: démonstration
  dépenser: dépense
  déplacer: déplacement
  désirer: désir
  emprunter: emprunt
  encourager: encouragement
  engager: engagement
  enquêter: enquête
  entrer: entrée
  entretenir: entretien
  envoyer: envoi
  espérer: espoir
  essayer: essai
  estimer: estimation
  examiner: examen
  excuser: excuse
  expliquer: explication
  fouiller: fouille
  frauder: fraude
  gifler: gifle
  hurler: hurlement
  influencer: influence
  injecter: injection
  inspecter: inspection
  intervenir: intervention
  investir: investissement
  juger: jugement
  lutter: lutte
  menacer: menace
  mentionner: mention
  modifier: modification
  nettoyer: nettoyage
  négocier: négociation
  observer: observation
  offrir: offre
  ordonner: ordre
  parier: pari
  payer: paiement
  perdre: perte
  perquisitionner: perquisition
  prier: prière
  progresser: progrès
  promener: promenade
  promettre: promesse
  proposer: proposition
  préciser: précision
  préférer: préférence
  prélever: prélèvement
  présenter: présentation
  prévoir: prévision
  prêter: prêt
  pécher: péché
  rappeler: rappel
  rechercher: recherche
  recommander: recommandation
  regretter: regret
  remarquer: remarque
  remplacer: remplacement
  rencontrer: rencontre
  reposer: repos
  reprocher: reproche
  retirer: retrait
  risquer: risque
  réagir: réaction
  réduire: réduction
  régler: réglage
  réparer: réparation
  répondre: réponse
  réunir: réunion
  réviser: révision
  révéler: révélation
  rêver: rêve
  sanctionner: sanction
  sauter: saut
  secourir: secours
  soigner: soin
  souhaiter: souhait
  soupirer: soupir
  soupçonner: soupçon
  sourire: sourire
  soutenir: soutien
  souvenir: souvenir
  suggérer: suggestion
  surveiller: surveillance
  séjourner: séjour
  tenter: tentative
  tester: test
  tirer: tir
  transférer: transfert
  travailler: travail
  traverser: traversée
  verser: versement
  virer: virement
  visiter: visite
  vivre: vie
  voter: vote
  vouloir: volonté
  voyager: voyage
  vérifier: vérification
  échanger: échange
  échouer: échec
  étudier: étude
  évaluer: évaluation
  évoluer: évolution
