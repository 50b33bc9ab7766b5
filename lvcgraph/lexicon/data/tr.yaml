# Model-labelled: written from knowledge of the language, without consulting any corpus.
# docs/lexicon.md explains each key.
light_verbs: et yap ol ver al bulun kıl gör göster duy çek yaşa geçir sağla gerçekleştir düzenle yürüt
  kur at sür taşı işle uğra oyna gir besle uygula eyle kullan sergile sun
usually:
  et: acele alay dans davet dikkat dua endişe eşlik feryat gayret göç hakaret hizmet hücum ibadet ihanet
    iltifat intihar istifa isyan itaat itiraf itiraz işkence kahvaltı kavga küfür mücadele müdahale müracaat
    nefret pazarlık rekabet rica seyahat sohbet tahmin talep tavsiye tebessüm tecavüz tehdit teklif tereddüt
    teşebbüs teşekkür veda yardım yemin yolculuk ziyaret ısrar şikayet şüphe
  yap: alışveriş analiz anlaşma antrenman arama araştırma atıf ayrım ayrımcılık açıklama baskı baskın
    bağış başvuru deneme denetim deney değerlendirme değişiklik doğum duyuru düzenleme egzersiz eleştiri
    espri evlilik eylem fedakarlık gezi girişim grev görüşme gösteri gözlem haksızlık hamle harcama hata
    hazırlık hesaplama hile hırsızlık ihracat inceleme indirim iniş ithalat itiraz iyilik işbirliği işkence
    kahvaltı karşılaştırma katkı kaza kazı kesinti kontrol konuşma kutlama miting müdahale operasyon oylama
    pazarlık piknik plan planlama propaganda prova reform röportaj saldırı satış savunma seyahat seçim
    spor staj sunum söyleşi tahmin tanıtım tasarruf tatbikat tatil teklif temizlik tercih tespit test
    ticaret toplantı uyarı vurgu yardım yatırım yolculuk yolsuzluk yorum yürüyüş zam ziyaret çalışma çağrı
    ödeme ölçüm öneri üretim şaka şantaj
  ver: beyanat bilgi brifing cevap demeç destek emir güvence hizmet hüküm ifade izin karar konferans konser
    mola mücadele nasihat onay oy poz röportaj selam sipariş söz talimat taviz tavsiye tepki uğraş vaaz
    yanıt ödün öğüt
  al: abdest ceza destek duş eleştiri eğitim galibiyet intikam karar keyif mağlubiyet nefes risk talimat
    tedbir tehdit yardım yenilgi zevk önlem övgü öç
  bulun: atıf açıklama bağış başvuru beyan değerlendirme eleştiri faaliyet fedakarlık girişim gözlem hakaret
    iddia ihbar inceleme istek itham itiraf itiraz katkı müdahale rica saldırı suçlama taahhüt tahmin
    talep tavsiye teklif telkin temas temenni tespit uyarı vaat yardım yorum ziyaret çağrı öneri şikayet
  kıl: namaz
  gör: baskı destek eğitim hasar ilgi işkence kabul muamele rağbet rüya saygı tedavi zarar öğrenim şiddet
  göster: anlayış artış başarı cesaret değişiklik direnç duyarlılık faaliyet gayret gelişme hoşgörü ilgi
    performans sabır saygı tepki çaba özen
  duy: endişe gereksinim gurur güven hayranlık heyecan ihtiyaç ilgi kaygı korku kuşku memnuniyet mutluluk
    nefret onur pişmanlık rahatsızlık saygı sempati sevinç utanç özlem üzüntü şüphe
  çek: acı ağrı eziyet güçlük hasret sıkıntı zorluk çile özlem ıstırap
  yaşa: heyecan korku panik problem sevinç sorun sıkıntı zorluk üzüntü şaşkınlık şok
  geçir: ameliyat baygınlık cinnet felç hastalık kaza kriz operasyon rahatsızlık sakatlık
  sağla: destek katkı uyum
  gerçekleştir: eylem görüşme operasyon saldırı toplantı yatırım ziyaret
  düzenle: baskın operasyon saldırı suikast
  yürüt: araştırma faaliyet görüşme kampanya mücadele müzakere soruşturma çalışma
  kur: empati hayal iletişim ilişki irtibat temas
  at: dayak iftira kahkaha nara tekme tokat yumruk çığlık şut
  taşı: endişe kaygı önem
  işle: cinayet günah suç
  uğra: başarısızlık değişiklik haksızlık ihanet saldırı tecavüz yenilgi zarar
  oyna: rol
  besle: kin sempati sevgi umut
  uygula: ambargo baskı yaptırım şiddet
  kullan: oy
  sergile: davranış performans tavır tutum
  harca: çaba
  ye: dayak tokat
  tut: nöbet oruç yas
pairs:
  et: absorbe adapte aforoz akıl alet ameliyat analiz angaje arabuluculuk arkadaşlık armağan arz arzu
    asimile ateş ayırt azat aşı başkanlık beddua beraat bertaraf beyan bloke boykot cereyan cesaret dahil
    darp dava def defin deforme dejenere deklare dert devam deşifre dikte disiplin dizayn dâhil egale
    ekarte elde elimine emanet emir empoze enjekte entegre etki fark feda feragat ferman finanse firar
    flört formüle garanti gasp gözlem haber haciz hak hapis harap hareket hasar hata hayal hayret hazım
    heba hediye helal hesap hibe himaye hitap hürmet iade ibra ibraz icap icat icra idam idare iddia idrak
    ifa ifade iflas iftar iftira ifşa ihale ihbar ihdas ihlal ihmal ihraç ihtar ihtiram ihtiva ihya ikame
    ikamet ikaz ikmal ikna ikram iktifa ilan ilave ilham iltica ima imal iman imha imtina inat infaz inkar
    inkâr intikal inşa ipotek iptal irtikap irşat isabet ishal iskan ispat israf istifade istihdam istila
    istinat istirahat istirham istismar istişare ithaf ithal itham itibar itimat izafe izah izole işaret
    işgal iştirak kabul kamufle kanaat kanalize kar kayıt kaza keşif kompanse kontrol koordine kritik
    kumanda kâr kıyas lanet lanse liderlik mahcup mahkum mahkûm mahrum mal manipüle mağdur mağlup memnun
    men merak meşgul minimize monte motive muamele muayene muhafaza muhalefet mukabele mukayese mutlu
    müdafaa mülahaza münakaşa müsaade müsamaha müzakere müşahede nakil nakış nasihat nasip niyet not nüfuz
    organize park perişan pes protesto provoke rahatsız rapor razı refakat rehabilite rehberlik rencide
    restore ret revize riayet rücu sabit sabote sabır sarf sebat seferber servis sevk sipariş sirayet
    sitem sual suiistimal suistimal söz sübvanse taahhüt taarruz tabi tabir taciz tahakkuk tahammül tahayyül
    tahkik tahlil tahliye tahrif tahrik tahrip tahsil tahsis takas takdim takdir takip taklit taksim takviye
    talim tamir tanzim tanıklık tarif tasarruf tasdik tasfiye tasnif tasvip tasvir tatbik tatil tatmin
    tayin tazmin tazyik teberru tebliğ tebrik tecelli tecrit tecrübe tedarik tedavi tedirgin tefsir teftiş
    tehir tekabül tekemmül tekrar tekzip telaffuz telafi telakki telaş telefon telkin temas temenni temin
    temsil temyiz teneffüs tenezzül tenkit tenzih terbiye tercih tercüme terennüm terfi terk tertip tesadüf
    tescil teselli tesir tesis teslim tespit test tetkik tevdi tevkif teyit tezahür teşhir teşhis teşkil
    teşrif teşvik tolere transfer umut vaat vasiyet vazife vefat vekalet veto yağma yok zahmet zapt zarar
    ziyan öncülük önderlik ümit ıslah şahitlik şehit şikâyet şükür
  yap: aktarım alım ameliyat anket arabuluculuk artış asist askerlik atak atama atılım atış avukatlık
    ayarlama ayin açılış aşı bakanlık bakım banyo barış başkanlık başlangıç benzetme beste bildirim bilgilendirme
    birikim blok borç boykot casusluk ciro danışmanlık darbe dağıtım dedikodu ders destek devrim diyet
    doktora dolandırıcılık doping dua duruşma duş dönüş düzeltme düğün ekleme enjeksiyon etki eziyet eğitim
    faul fedakârlık final fren gaf gazetecilik geçiş giriş gönderme görev gürültü haber hareket hatırlatma
    havale hesap hizmet hız ibadet idman ihale ihbar ilave inşaat istişare ittifak iyileştirme iğne iş
    işaret işlem jest kalkış kamp kampanya kapanış kar kariyer katliam kavga kayıt kaçakçılık keşif koalisyon
    kongre koşu kâr kötülük kürtaj kısıtlama kıyaslama liderlik makyaj manevra masaj maç montaj muamele
    muayene muhalefet mücadele müzakere nakil nişan onarım ortaklık otopsi park patlama paylaşım perhiz
    politika pres prim protokol rehberlik rejim rekabet reklam restorasyon revizyon sahiplik sahtecilik
    saptama savaş sayım sefer seks servis sevkiyat siyaset smaç sohbet sollama sondaj sorgulama soruşturma
    soygun soykırım stok suçlama sözcülük sözleşme sürpriz sınav sınırlama sıçrama tadilat tahlil tahsilat
    takibat takip takviye tamirat tanıklık tanım tarama tartışma tasarım tebligat tedavi temas tercüme
    teslimat tezahürat transfer tur tören usulsüzlük uygulama uçuş vuruş yanlış yanlışlık yargılama yarış
    yayın yenilik yoklama yorumlama yöneticilik yığınak zarar zirve zulüm çekim çeviri çizim çıkarma çıkarım
    çıkış ödev öncülük özeleştiri özelleştirme öğrenim öğretmenlik şikayet şike
  ol: adapte aday ameliyat aracı aşı aşık başarılı dahil davacı destek dâhil egemen emekli emin engel
    entegre etkili felç galip grip haberdar hakim harap hasta heba hedef helak huzursuz hâkim iflah ihraç
    ikna iptal ishal kabul kanser karşı kayıt kefil konsantre konu konuk kurban kısmet mahcup mahkum mahkûm
    mahrum mani maruz mazhar mağdur mağlup mecbur memnun mezun meşgul misafir motive muayene muhtaç mutlu
    muvaffak müdahil nail nasip neden nezle organize ortak perişan pişman rahatsız razı rezil sahip sarhoş
    sebep sünnet tabi tahliye talip tanık taraf tatmin tayin tedavi tedirgin telef terfi terhis teselli
    teslim transfer vakıf vesile vâkıf yardımcı yok zarar ziyan âşık önayak öncü örnek üye ıslah şahit
    şampiyon şehit şikayetçi şikâyetçi
  ver: alarm ara avans açık ağırlık bahşiş beyan borç burs ceza davet ders değer dilekçe direktif emek
    eğitim fetva fikir fire fitre garanti görev görüş gözdağı güvenoyu haber hesap icazet ihtar ikaz ilan
    ipucu izahat işaret karşılık katkı kayıp komut kredi kıymet malumat mesaj muhtıra mülakat müsaade
    netice not nota parti pas puan randıman rapor referans reklam resepsiyon resital ruhsat rüşvet rıza
    sadaka salık savaş savunma seminer sinyal sonuç sınav taahhüt takdir teklif tekmil teminat temsil
    teşvik uyarı vaat vekalet verim vize yardım yemek yetki zayiat zekat ziyafet çaba ödül öncelik önem
    önerge örnek ültimatom ürün
  al: alkış bilgi borç brifing burs cephe cesaret cevap darbe davet ders duyum emir esir fikir garanti
    görev görüş göç güvence güvenoyu güç haber hasar haz hizmet ibret ifade ihbar ilham inisiyatif izin
    izlenim kayıt kredi mesafe mesaj mola netice not onay oy pay randevu rapor rehin rol ruhsat rüşvet
    sinyal sipariş soluk sonuç sorumluluk söz tat tavır tazminat tedavi teklif teminat tepki terapi terfi
    teslim tutum uyarı vekalet verim viraj vize yanıt yara yatırım yetki zam ödül örnek
  bulun: alışveriş bildirim davranış dilek duruş duyuru eylem fedakârlık gönderme görüşme harcama hareket
    hatırlatma ihtar ikaz ikram iltifat ima istişare işbirliği jest kehanet muamele müracaat paylaşım
    saptama serzeniş sitem taciz tasarruf tavassut tecavüz tehdit tercih teşebbüs varsayım yatırım ödeme
    öngörü övgü özveri şikâyet
  kıl: karar
  gör: anlayış bakım ceza ders düş eziyet fayda görev hakaret himaye hizmet itibar iyilik iş işlem işlev
    kabus kurs kötülük onarım onay restorasyon sevgi staj tadilat tahsil takdir tamirat tepki terapi terbiye
    teşvik vazife yarar yardım zulüm şefkat
  göster: azalış bağlılık beceri benzerlik büyüme davranış dayanışma değişim dikkat direniş düşüş etki
    etkinlik eğilim farklılık fedakarlık hassasiyet ilerleme itina iyileşme kahramanlık kararlılık müsamaha
    nezaket paralellik reaksiyon rıza sadakat sevgi tahammül titizlik tolerans uyum yakınlık özveri şefkat
  duy: acı arzu gerek hasret haz heves huzur inanç istek kin kıvanç merak minnet sevgi tedirginlik tepki
    yakınlık zevk öfke şeref şükran
  çek: azap açlık cefa ceza dert halay kopya nutuk operasyon rest sancı susuzluk söylev yabancılık yalnızlık
    yokluk yoksulluk zahmet ziyafet şut
  yaşa: acı anlaşmazlık artış aşk bunalım coşku deneyim depresyon değişim dönüşüm düşüş endişe gerginlik
    gerilim gurur güçlük ilişki kavga kaygı kayıp kriz kırıklık macera mağduriyet mutluluk pişmanlık rahatsızlık
    sakatlık stres tartışma tecrübe tedirginlik tereddüt travma yenilgi çatışma
  geçir: bunalım depresyon değişim dönüşüm enfeksiyon evrim kanama nöbet sarsıntı soruşturma spazm tatil
    tehlike travma şok
  sağla: başarı gelişme hakimiyet ilerleme kazanç yardım üstünlük
  gerçekleştir: ameliyat artış atılım baskın büyüme darbe denetim etkinlik faaliyet gezi ihracat inceleme
    ithalat işlem katliam konuşma proje reform satış sefer soygun sunum transfer uçuş çalışma üretim
  düzenle: etkinlik eylem festival gezi gösteri harekat harekât kampanya konferans kongre miting panel
    protesto sefer seminer sempozyum toplantı turnuva tören yarışma yürüyüş ziyaret şenlik
  yürüt: görev inceleme işlem operasyon pazarlık politika proje propaganda savaş temas
  kur: arkadaşlık baskı bağ bağlantı diyalog dostluk düş egemenlik hakimiyet ittifak işbirliği komplo
    ortaklık plan pusu tuzak yakınlık üstünlük
  at: adım bakış depar gol imza kulaç nutuk slogan takla tur çalım
  sür: hayat keyif saltanat sefa yaşam ömür
  taşı: amaç anlam değer iddia inanç kuşku nitelik niyet risk sorumluluk tehlike umut öncelik özellik
    şüphe
  işle: fiil hata kabahat kusur sevap
  uğra: ayrımcılık baskın bozgun değişim dönüşüm erozyon hakaret hasar hezimet hüsran iftira kayıp kaza
    kesinti kırıklık suikast taciz şiddet
  oyna: final karşılaşma kumar maç oyun
  gir: ameliyat arayış bahis beklenti bunalım depresyon diyalog iddia ilişki işbirliği koma kriz mücadele
    pazarlık polemik rekabet risk sınav tartışma yarış zahmet çatışma şok
  besle: duygu düşmanlık hayranlık husumet kuşku nefret ümit şüphe
  uygula: abluka ayrımcılık boykot indirim işkence politika sansür tedavi zam
  eyle: dua ihsan kabul niyaz rahmet rica
  kullan: atış inisiyatif tercih vuruş şiddet
  sergile: başarı duruş mücadele oyun yaklaşım
  sun: destek hizmet katkı saygı teklif teşekkür öneri şükran
  harca: emek gayret
  ye: azar ceza darbe fırça tekme yumruk
  tut: alkış kayıt not
  aç: ateş dava savaş soruşturma telefon
  git: artırım değişiklik düzenleme indirim işbirliği kısıtlama tasarruf
  güt: amaç gaye kaygı kin politika
  getir: açıklama eleştiri yorum öneri
rarely:
  kazan: anlam deneyim değer güç hak hız ivme önem
  kaybet: bilinç değer güven güç kontrol umut önem
  başlat: inceleme kampanya operasyon saldırı soruşturma çalışma
  sürdür: eylem faaliyet görüşme mücadele çalışma
  ol: adam anne baba başkan doktor gün insan yıl çocuk öğretmen şey
  ver: ad isim kilo para su
  al: ad araba bilet el ev gözaltı hal isim kalem kitap para zaman şekil
  yap: bina ev kahve köprü pasta yemek yol yuva çay çocuk şey
  at: ateş top çöp
  çek: film fotoğraf para silah
  gel/getir: hal
  sür: araba
  tut: balık ev
  aç: pencere
  geçir: gün vakit zaman
  gör: film göz gün insan yer
  göster: aday boy yer yol örnek
  bulun: ara bölge ev yer ülke
  kur: fabrika hükümet parti çadır şirket
  taşı: ad isim silah yolcu yük
  duy: ses
  gir: devre içeri yürürlük
idioms:
  ver: ağız baş boy can el gönül kafa kulak omuz renk sırt yer yol yüz
  al: alt askı ateş ağız baş boy ciddi dikkat gönül göz hafif kale kilo satın yer yol
  et: adam allak altüst baş el göz para yer
  at: can el göz hava kafa kazık kenar laf taş temel tepe yaban çamur
  çek: bayrak baş dikkat el ilgi iç kafa kürek nefes perde sine çizgi
  gel: akıl anlam baş dil el göz gündem karşı meydan orta oyun yol üst
  getir: akıl dil gündem meydan yer yol
  koy: ağırlık baş el kafa kenar nokta orta tavır yol
  çık: baş boş karşı orta sahip su yol çığır
  çıkar: baş el göz orta ses tat
  sür: el hüküm ileri iz ön
  tut: akıl ayak dil el göz kafa taraf yer çanak ışık
  aç: ağız bayrak el göz kapı kucak yol çığır
  geç: dalga el hareket hayat söz tarih ön
  geçir: akıl diş el göz hayat söz
  kal: akıl ayak geri göz seyirci sınıf
  düş: ayak dil el göz pay yol
  vur: açık baş damga dem yüz
  bas: ayak bağır damar parmak
  yum: göz
  eğ: baş boyun
  oku: meydan
  bul: can kafa vücut yüz
  kes: ahkam racon söz umut yol ümit
  uydur: ayak kılıf
  yor: kafa çene
  dök: dil iç kan ter
causatives:
  ver: acı biçim cesaret endişe fırsat güven güç hak hasar heyecan huzur hız ilham imkan imkân izlenim
    kaygı keyif korku moral mutluluk olanak rahatsızlık son sıkıntı umut yön zarar zevk üzüntü şans şekil
  sağla: artış avantaj barış denge fayda fırsat güven güvenlik huzur imkan imkân istihdam istikrar kolaylık
    olanak rahatlama yarar
  yarat: baskı endişe etki fırsat gerginlik gerilim heyecan kaygı korku kriz kuşku panik rahatsızlık risk
    sorun sıkıntı tartışma tehlike şaşkınlık şok
  uyandır: endişe hayranlık heyecan ilgi izlenim kaygı kuşku merak saygı tepki yankı şüphe
  getir: açıklık barış kolaylık kısıtlama mutluluk sınırlama yasak yenilik zorunluluk çözüm
  oluştur: baskı engel risk sorun tehdit tehlike
  çıkar: güçlük isyan kavga olay savaş sorun yangın zorluk
  tanı: fırsat hak imkan olanak yetki öncelik şans
event_nouns: acıma açılım adalet af ağıt ahlak akın aklama aksama aksaklık alaka aldatma algı algılama
  alışkanlık anlatım anma arıza arınma asayiş aşağılama aşama aşınma atışma ayaklanma ayrılık ayrılma
  ayrışma azalma azim bağımlılık bağımsızlık bağışıklık bahane başkaldırı batış beğeni bekleyiş belirsizlik
  benimseme beraberlik beslenme bezginlik bıkkınlık biçimlenme bilinçlenme birleşme birliktelik bitiş
  bombardıman borçlanma boşanma bozulma bölünme buhran buluş buluşma bulantı canlanma cehalet cömertlik
  çaresizlik çarpışma çekişme çelişki çekince çöküş çöküntü çözülme çözümleme daralma dayatma dağılma
  dalgalanma dargınlık denetleme deprem devalüasyon devir dışlama dinlenme dinleti diriliş doğrulama doyum
  dolaşım durgunluk duraklama duyarsızlık düello düşünce düzelme eğlence eksiklik engelleme enflasyon
  erteleme esaret esneklik eşitlik eşitsizlik etkileşim evlenme facia felaket ferahlık fesih fetih fırtına
  gecikme geçim gelişim genelleme genişleme gerileme gezinti gidiş görüntüleme gösterim gözaltı gözetim
  gülümseme güvensizlik hamilelik haşarılık hayırseverlik hesaplaşma hezeyan hırs hiddet his hoşnutluk
  hoşnutsuzluk huzursuzluk hüzün ihtilaf ihtilal ihtimal ihtiras ikilem iktidar ilgisizlik iltihap imtihan
  imtiyaz infial intiba irade irtifa isteksizlik istikrarsızlık işsizlik iştah iyimserlik kabiliyet kaçış
  kadrolaşma kalkınma kamulaştırma kanı kapatma kapışma karalama karamsarlık kararsızlık kargaşa karışıklık
  karmaşa karşılama katılım kavrayış kaynaşma keder kınama kırgınlık kıskançlık kışkırtma kıtlık kıyım
  kızgınlık kirlenme kirlilik konaklama kopma koruma kovalamaca kovuşturma kötümserlik kurtarma kurtuluş
  kuşatma kutuplaşma küçülme küreselleşme küskünlük linç mahkumiyet maharet matem merasim merhamet meşguliyet
  minnettarlık mutabakat mutsuzluk müjde münasebet müsabaka mütalaa nezaret olasılık oluşum onaylama öğrenme
  öğretim ölüm önyargı örgütlenme özgürlük özgüven özür pazarlama provokasyon rahatlık rastlantı refah
  rehavet restleşme ricat rötar sabotaj sağlık saldırganlık salgın samimiyet sapma saplantı sataşma savurganlık
  saygısızlık seferberlik serbestlik sessizlik sezgi sığınma sızıntı skandal sorgu sorumsuzluk soyutlama
  sömürü söylem söylenti spekülasyon suskunluk sürgün sürtüşme şımarıklık tahribat tahkikat takıntı talan
  tanı tanışma tasa tasarlama taşınma taşkınlık tecrübesizlik temenna terör teşkilatlanma teveccüh tıkanma
  tiksinti titreme toparlanma tutarlılık tutarsızlık tutku tutuklama tutukluluk tüketim uğurlama ulaşım
  umutsuzluk usanç uyanış uyarlama uyku uykusuzluk uyumsuzluk uyuşmazlık uzlaşı uzlaşma uzmanlık üyelik
  vahşet varış vefa veraset vesayet vurgun yakalama yakınlaşma yakınma yalan yalanlama yanılgı yanılsama
  yansıma yapılanma yapılandırma yaralama yaralanma yardımlaşma yargı yasaklama yayılma yenileme yetenek
  yeterlilik yetersizlik yetkinlik yıkım yıpranma yoğunlaşma yorgunluk yozlaşma yönelim yönlendirme yükseliş
  yükselme yükümlülük yüzleşme zaaf zafer zafiyet zayıflama zehirlenme zorbalık zorlama
other_nouns: insan kişi adam kadın erkek çocuk genç kız oğul anne baba kardeş eş aile arkadaş dost komşu
  bebek vatandaş halk millet toplum başkan bakan başbakan cumhurbaşkanı milletvekili vali kaymakam müdür
  yönetici lider yetkili uzman doktor hemşire öğretmen öğrenci profesör avukat savcı yargıç polis asker
  subay general komutan jandarma işçi memur işveren çiftçi esnaf gazeteci yazar şair sanatçı oyuncu yönetmen
  futbolcu hakem kaleci taraftar sürücü şoför yolcu müşteri turist sanık mühendis mimar pilot kaptan kral
  devlet hükümet meclis parlamento belediye mahkeme ordu kurum kuruluş kurul komisyon komite dernek vakıf
  sendika şirket firma banka holding borsa kulüp takım örgüt grup heyet ekip üniversite okul lise fakülte
  hastane cezaevi karakol fabrika mağaza dükkan market otel lokanta restoran müze tiyatro sinema kütüphane
  cami kilise ev bina daire oda salon mutfak bahçe kapı pencere duvar çatı kat merdiven masa sandalye
  koltuk yatak dolap ülke şehir kent il ilçe köy kasaba mahalle sokak cadde meydan bölge alan merkez başkent
  sınır dünya ada dağ tepe deniz göl nehir ırmak orman tarla arazi arsa sahil kıyı liman havaalanı istasyon
  durak köprü tünel baraj stat saha araba otomobil araç otobüs kamyon minibüs taksi tren uçak helikopter
  gemi tekne bisiklet motor makine bilgisayar televizyon radyo kamera cihaz ekran gazete dergi kitap defter
  kalem kağıt sayfa mektup dosya belge kart bilet fotoğraf resim tablo harita film albüm silah tabanca
  tüfek bomba mermi bıçak top para lira dolar euro avro mark altın gümüş demir çelik bakır kömür petrol
  benzin gaz doğalgaz elektrik su hava toprak taş kum cam tahta plastik ağaç çiçek yaprak ot hayvan köpek
  kedi at kuş balık koyun inek tavuk ekmek et süt peynir yumurta şeker tuz yağ un buğday pirinç meyve
  sebze elma domates çay kahve şarap bira rakı sigara ilaç elbise gömlek pantolon ceket ayakkabı şapka
  çanta kutu şişe bardak tabak baş kafa yüz göz kulak burun ağız diş dil saç boyun omuz kol el parmak
  ayak bacak diz kalp beyin kan vücut gün hafta ay yıl sene saat dakika saniye sabah öğle akşam gece yüzyıl
  mevsim yaz kış ilkbahar sonbahar ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım
  aralık pazartesi salı çarşamba perşembe cuma cumartesi pazar metre kilometre kilo ton litre yüzde milyon
  milyar trilyon adet tane sayı rakam miktar oran parça bölüm güneş yıldız bulut
reach: 2
infinitive: mek mak
verb_last: true
