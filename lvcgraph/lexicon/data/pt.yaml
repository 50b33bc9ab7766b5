# Model-labelled: written from knowledge of the language and lists of frequent lemmas, without consulting any annotation.
# docs/lexicon.md explains each key.
light_verbs: fazer ter dar realizar sofrer tomar receber cometer apresentar prestar marcar efetuar levar
  possuir correr praticar exercer passar sentir manter executar promover obter desenvolver disputar travar
  adotar aplicar submeter cumprir desempenhar conduzir tirar registrar firmar proferir desferir tecer
  emitir viver enfrentar alcançar conseguir conquistar oferecer proceder empreender demonstrar ministrar
  gozar assumir lançar
usually:
  fazer: abordagem aborto acompanhamento acordo acusação adaptação advertência afirmação agradecimento
    ajuste alerta aliança alteração alusão ameaça análise anúncio aparição apelo aplicação aposta apreensão
    apresentação aquisição assalto ataque atendimento atividade auditoria avaliação balanço brincadeira
    busca cadastramento caminhada campanha cirurgia cobertura cobrança coleta comentário comparação compra
    comício concessão confissão consideração consulta contagem contato contratação contribuição convite
    correção cruzamento crítica curso cálculo declaração defesa demonstração denúncia depósito desabafo
    descoberta descrição diagnóstico dieta discurso disparo distinção distribuição divulgação doação elogio
    empréstimo ensaio entrega entrevista escolha esforço estimativa estreia estréia estudo estágio exame
    exercício exigência experiência fiscalização gesto gol golaço gravação greve homenagem inscrição inspeção
    intervenção investigação investimento jogada juramento lançamento leitura levantamento ligação limpeza
    manifestação manobra manutenção massagem menção modificação mudança negociação observação oferta operação
    oração pacto pagamento palestra parceria participação passeata passeio pausa pedido pergunta perícia
    pesquisa planejamento pressão previsão projeção promessa pronunciamento proposta protesto queixa questionamento
    reclamação recomendação referência reflexão reforma relato reparo ressalva reunião revelação revisão
    sacrifício saque show simulação solicitação sugestão tentativa teste trabalho transferência transplante
    tratamento treinamento treino troca uso viagem visita vistoria voo vôo
  ter: aceitação admiração afinidade alucinação ambição apoio atitude atuação aumento autonomia capacidade
    certeza chance ciúme comportamento compromisso confiança conhecimento consciência contato conversa
    convicção convulsão coragem costume crescimento crise cuidado curiosidade desejo desempenho desentendimento
    dificuldade direito discussão doença dor duração dúvida efeito encontro envolvimento esperança expectativa
    experiência facilidade febre finalidade fome fé habilidade hábito ideia idéia impacto impressão infarto
    influência intenção interesse intuito inveja lembrança lesão liberdade ligação lucro medo melhora
    necessidade noção objetivo obrigação opinião oportunidade orgulho paciência participação perda pesadelo
    possibilidade preferência prejuízo preocupação pressa pretensão problema queda raiva reação receio
    redução relacionamento relação rendimento repercussão respeito responsabilidade saudade sensação sentimento
    sintoma sonho sucesso suspeita tendência vantagem vontade vínculo êxito ódio
  dar: abraço ajuda apoio assistência aula beijo bronca cabeçada chute cochilo conferida conselho contribuição
    cotovelada declaração depoimento drible empurrão entrevista espiada explicação facada gargalhada golpe
    grito mergulho mordida murro olhada olhadinha ordem palestra palpite passe passeio pulo resposta risada
    salto soco sorriso sugestão surra suspiro tapa telefonema testemunho tiro
  realizar: abordagem acompanhamento alteração análise apreensão apresentação assalto assembleia ataque
    atendimento atividade ato auditoria audiência avaliação ação busca caminhada campanha cerimônia cirurgia
    coleta compra comício concurso consulta debate diligência encontro ensaio entrega entrevista estudo
    evento exame exercício experimento experiência festa fiscalização inscrição inspeção intervenção investigação
    investimento leilão levantamento licitação limpeza manifestação manobra manutenção mudança mutirão
    obra operação pagamento palestra passeata perícia pesquisa procedimento protesto prova reforma reunião
    seminário serviço sessão show sorteio tarefa teste trabalho transação transplante tratamento treinamento
    treino venda viagem visita vistoria
  efetuar: cobrança compra depósito disparo inscrição matrícula pagamento prisão saque transferência troca
  sofrer: abuso acidente agressão alteração ameaça assalto assédio ataque atentado aumento avc contusão
    corte crítica dano derrame derrota desgaste discriminação entorse escoriação falta ferimento fratura
    golpe infarto influência lesão modificação mudança parada perda perseguição prejuízo pressão punição
    queda queimadura reajuste redução revés transformação trauma traumatismo violência
  tomar: atitude banho cuidado decisão iniciativa medida precaução providência providêncio susto
  receber: ajuda ameaça apoio atendimento crítica elogio homenagem orientação punição tratamento treinamento
  cometer: abuso adultério assalto assassinato atentado ato atrocidade crime delito deslize engano equívoco
    erro estupro excesso falha falta fraude furto gafe homicídio ilegalidade infração injustiça irregularidade
    pecado pênalti roubo suicídio
  apresentar: alta aumento comportamento crescimento defeito desempenho dificuldade evolução lesão melhora
    problema queda redução sintoma
  prestar: ajuda apoio assessoria assistência atendimento atenção auxílio depoimento esclarecimento homenagem
    juramento queixa serviço socorro
  marcar: gol golaço
  levar: facada pancada soco surra susto tiro tombo
  possuir: capacidade conhecimento experiência habilidade
  correr: perigo risco
  praticar: abuso assalto atividade ato crime delito esporte exercício furto homicídio roubo
  exercer: atividade controle fascínio função influência papel pressão
  passar: cirurgia dificuldade mudança reforma transformação
  sentir: atração ciúme desejo dificuldade dor fome inveja medo necessidade orgulho prazer raiva saudade
    vergonha vontade
  manter: contato conversa diálogo relacionamento relação
  executar: atividade ação manobra serviço tarefa trabalho
  desenvolver: atividade ação pesquisa trabalho
  travar: batalha combate debate disputa diálogo duelo luta
  adotar: medida postura
  aplicar: golpe
  submeter: cirurgia exame tratamento
  desempenhar: atividade função papel tarefa
  conduzir: estudo pesquisa
  tirar: cochilo conclusão foto soneca
  proferir: decisão discurso palestra sentença
  desferir: chute facada golpe soco tiro
  tecer: comentário consideração crítica elogio
  ministrar: aula palestra
pairs:
  fazer: abastecimento abertura acerto adequação adesão agendamento alongamento amistoso amizade ampliação
    anotação apologia aporte aproximação apuração aquecimento arrastão arrecadação arremesso articulação
    artroscopia assembleia assinatura assistência ato atualização atuação aula autocrítica avanço ação
    bagunça besteira biópsia blitz bloqueio bobagem boicote brinde cadastro captação caridade carinho
    carreata carícia cateterismo cerco cerimônia cesariana chamada chantagem checagem chute citação classificação
    clássico colocação combate combinação comemoração compensação comunicado comunicação concurso conexão
    conferência confidência confirmação confusão conserto constatação construção contrato controle conversão
    convocação convênio corrida corte cotação curativo debate dedução definição degustação delação depilação
    depoimento desafio descarte desfile deslocamento despedida desvio devolução diligência discussão disputa
    divisão doutorado drible economia emenda encaminhamento encomenda encontro enquete envio escala escalação
    escavação esclarecimento escolta escuta especialização especulação esporte evento excursão exibição
    expedição experimento explanação explicação exploração exposição favor faxina façanha festa filmagem
    financiamento fisioterapia fofoca foto fotografia fuga furto fusão gasto gestão ginástica giro gracinha
    graduação guerra hemodiálise higiene identificação implante importação incursão indagação indicação
    insinuação instalação intercâmbio interpretação intervalo inventário investida ioga jejum jogo julgamento
    lance lavagem leilão licitação lipoaspiração lobby loucura luta malabarismo mamografia mapeamento
    marcação marcha matrícula meditação medição melhoria mergulho mestrado milagre mobilização monitoramento
    montagem movimentação movimento musculação mutirão natação negócio notificação objeção oferenda oposição
    opção orientação orçamento panfletagem parada paralelo paralisação partida partilha parto passagem
    passe patrulha patrulhamento percurso peregrinação performance perseguição piada plano plantão plebiscito
    plástica policiamento ponderação pose prece pregação preparativo preparação prestação prevenção procedimento
    procura produção prognóstico programação progresso projeto promoção propaganda prova provocação pré-natal
    pré-temporada publicação publicidade pênalti pós-graduação quimioterapia radiografia radioterapia
    reajuste rebelião recadastramento recall recolhimento reconhecimento reconstituição recuperação redução
    reestruturação refeição regime registro reivindicação relatório relação remoção renovação repasse
    reportagem reposição repouso representação requerimento reserva resgate ressonância restauração restrição
    resumo retirada retorno retrospectiva revezamento revista revolução rodízio ronda saudação seleção
    serviço sessão sexo sinal sondagem sorteio strip-tease substituição suposição síntese tarefa telefonema
    temporada terapia tomografia tour trajeto trajetória tramitação transação transformação transfusão
    transição transmissão transporte travessia triagem turismo turnê ultrapassagem ultrassom vacinação
    vaquinha varredura venda verificação vestibular vigília votação voto
  ter: abordagem acesso acidente acompanhamento adesão afeto agilidade ajuda alcance alegria alergia alta
    alteração amizade amor antecedente antipatia aparência apego apelo apetite apreço aprovação aproveitamento
    aptidão argumento aspiração assistência ataque atendimento atenção atividade atraso atração atribuição
    atrito audiência autoridade autorização aval avaliação avanço avc aversão benefício briga calma carinho
    carisma carreira carência cautela ciência cobertura colaboração compaixão competência complicação
    compreensão comprometimento concentração concepção condição conduta conexão confirmação conflito confronto
    consequência conseqüência consideração consulta consumo contrato contribuição controle contusão convivência
    convênio credibilidade crença criatividade culpa cura custo câncer dano decepção decisão dedicação
    defeito deficiência demanda dengue dependência depressão derrame derrota desavença descanso desconfiança
    desconto desenvolvimento desfecho desgaste despesa desprezo destaque desvantagem determinação dever
    diabetes diagnóstico diarreia dignidade disciplina disponibilidade disposição distúrbio divergência
    diálogo domínio déficit dívida dó eficiência eficácia elevação embasamento empatia entendimento entrosamento
    equilíbrio ereção erro escolha escoriação escrúpulo estabilidade estima estratégia estreia estréia
    evolução exclusividade expansão falha fama fantasia fascínio faturamento favoritismo felicidade ferimento
    firmeza flexibilidade foco formação fratura frieza funcionamento fundamento função fôlego ganho garantia
    gasto gosto gravidez gripe hemorragia honra horror humildade ilusão implicação importância impulso
    imunidade incentivo inclinação independência indicação infecção iniciativa inspiração insônia inteligência
    interação interferência intimidade intuição investimento isenção juízo legitimidade liderança limitação
    mania maturidade melhoria memória meta missão mobilidade morte motivação movimentação mudança mágoa
    mérito nojo obsessão ocasião orgasmo orientação ousadia paixão papel parada parceria parentesco parto
    passagem pavor pena pensamento percepção perdão performance permissão personalidade perspectiva piedade
    piora plano pneumonia poder popularidade posicionamento posição posse postura potencial prazer preconceito
    predileção predisposição preguiça premonição preparação preparo prerrogativa presença pressentimento
    prestígio previsão privacidade privilégio procura produtividade produção progresso projeto promessa
    propensão proposta propósito proteção prática pudor qualificação queimadura queixa reajuste recaída
    recepção reconhecimento recordação recuo recuperação reflexo rejeição relevância remorso remuneração
    rentabilidade representação reputação resistência respaldo restrição resultado retorno retração reunião
    risco rivalidade rixa romance sabedoria sangramento satisfação semelhança sensibilidade senso sequela
    seqüela serenidade significado simpatia sobrevida sono sorte sossego superioridade superávit suporte
    surpresa surto talento tarefa temor temperamento tolerância tontura trabalho trajetória tranquilidade
    tranqüilidade tratamento trauma traumatismo treinamento treino uso utilidade validade valor valorização
    variação vergonha vigência visibilidade visão vitória vivência vocação votação vício
  dar: aceno alerta alfinetada amparo arrancada assessoria atendimento atenção autorização autógrafo auxílio
    aval aviso beijinho benção boas-vindas bobeira bocejo bote bênção calote cambalhota cantada carinho
    carona carrinho chutão cobertura colaboração coletiva comando combate consentimento consulta consultoria
    curso cuspida definição demonstração desculpa diagnóstico dica disparo escapada esclarecimento espirro
    flagrante garantia giro gole goleada guinada indicação indireta informação instrução justificativa
    lance opinião orientação palmada pancada parecer passada passo paulada pedalada permissão pincelada
    piscada pisão pontapé puxão queixa rasteira recado retoque retorno satisfação selinho sentença socorro
    suporte tacada toque tratamento treinamento treino tropeço vacilo veredicto vexame virada voto
  realizar: aborto acordo ajuste amistoso aplicação aporte apuração aquisição assembléia aula baile balanço
    biópsia blitz cadastramento cadastro campeonato capacitação carreata casamento celebração censo cobertura
    cobrança comemoração comparação competição concerto conferência confraternização congresso contato
    contratação controle convenção correção corrida corte culto curso cálculo defesa demonstração depósito
    desconto desfile devolução diagnóstico discussão disparo disputa distribuição divulgação doação edição
    eleição empréstimo enquete escavação espetáculo estágio excursão exibição expedição exposição façanha
    feira feito festival filmagem furto fórum gasto gravação greve homenagem identificação instalação
    jogada jogo julgamento lançamento leitura ligação luta mapeamento marcha matrícula medição melhoria
    missa missão mobilização modificação monitoramento movimento negociação negócio observação oficina
    paralisação parceria partida parto passeio patrulhamento pedido planejamento plantão plebiscito policiamento
    pouso preparação prisão processo procissão produção programação projeto promoção pré-temporada recolhimento
    reconhecimento reconstituição referendo registro reparo repasse reserva resgate retirada revista revisão
    ritual ronda roubo saque seleção simulação solenidade sondagem substituição tentativa tiro tomografia
    torneio transferência transmissão transporte triagem troca turnê vacinação varredura verificação vestibular
    voo votação vôo workshop
  efetuar: abordagem acompanhamento ajuste alteração análise aplicação aporte apreensão aquisição ataque
    atendimento avaliação ação busca cadastramento cadastro coleta consulta contato contratação controle
    correção corte cálculo defesa desconto devolução diligência distribuição doação empréstimo entrega
    estudo exame fiscalização gasto inspeção instalação investimento lançamento leitura levantamento ligação
    limpeza manobra manutenção medição modificação mudança operação pedido pesquisa pouso recolhimento
    reforma registro reparo repasse reserva resgate retirada roubo serviço substituição teste tiro trabalho
    transação transporte venda verificação viagem visita vistoria voo vôo
  efectuar: abordagem acompanhamento ajuste alteração análise aplicação aporte apreensão aquisição ataque
    atendimento avaliação ação busca cadastramento cadastro cobrança coleta compra consulta contato contratação
    controle correção corte cálculo defesa depósito desconto devolução diligência disparo distribuição
    doação empréstimo entrega estudo exame fiscalização gasto inscrição inspeção instalação investimento
    lançamento leitura levantamento ligação limpeza manobra manutenção matrícula medição modificação mudança
    operação pagamento pedido pesquisa pouso prisão recolhimento reforma registro reparo repasse reserva
    resgate retirada roubo saque serviço substituição teste tiro trabalho transação transferência transporte
    troca venda verificação viagem visita vistoria voo vôo
  sofrer: abalo abandono aborto acréscimo acusação adaptação ajuste alta amputação arranhão atraso atropelamento
    avaria ação baixa baque bloqueio boicote bullying cassação castigo censura choque cirurgia cobrança
    colapso colisão concorrência concussão condenação consequência conseqüência constrangimento convulsão
    correção crise decepção depressão desvalorização deterioração distensão doença dor edema efeito elevação
    embargo empate enfarte estiramento estupro expulsão frustração furto gol goleada hemorragia humilhação
    impacto impeachment infecção injustiça interferência interrupção intervenção intoxicação invasão limitação
    luxação mal mal-estar marcação maus-tratos mutação ofensa operação oposição oscilação pancada pane
    penalidade preconceito privação problema processo pênalti rebaixamento recaída recuo reestruturação
    reforma reformulação rejeição repressão represália resistência restrição retaliação retração reviravolta
    revisão rompimento roubo ruptura sanção sequela sequestro seqüestro sobressalto suspensão susto tentativa
    tortura torção transtorno tropeço variação violação virada
  tomar: ação bronca cautela chute ciência conhecimento consciência contato deliberação depoimento drible
    ducha empréstimo facada gol goleada golpe impulso injeção nota pancada porre posicionamento posição
    postura prejuízo resolução soco surra tapa tiro tombo vaia virada
  receber: abraço acompanhamento acusação advertência agradecimento alerta alta amparo aplauso aporte
    aprovação assistência atenção aula aumento autorização auxílio aval avaliação aviso beijo bronca bênção
    cantada capacitação carinho castigo chamada chamado classificação cobrança colaboração comunicado
    comunicação condecoração condenação confirmação conselho contribuição convite convocação cruzamento
    cuidado cumprimento denúncia desconto destaque diagnóstico dica doação educação empréstimo encaminhamento
    ensinamento estímulo explicação facada falta financiamento formação garantia golpe impulso incentivo
    indenização indicação influência instrução intimação investimento lançamento liberação licença ligação
    manutenção massagem medicação melhoria menção missão multa notificação oferta ordem pagamento pancada
    parabéns parecer passe patrocínio pedido pena perdão permissão pressão promessa promoção proposta
    proteção queixa reajuste recado reclamação recomendação reconhecimento reforma reforço repasse respaldo
    resposta sanção sentença soco socorro solicitação solidariedade sondagem subsídio sugestão suporte
    suspensão telefonema tiro transfusão transplante vaia visita
  cometer: agressão arbitrariedade assédio ataque barbaridade bobagem chacina contravenção crueldade desvio
    estelionato exagero genocídio heresia ilícito improbidade imprudência indisciplina latrocínio loucura
    maldade massacre ofensa penalidade penalti plágio sequestro seqüestro traição transgressão violação
    violência
  apresentar: alteração anomalia aproveitamento argumento atraso avanço capacidade característica complicação
    condição declínio defesa deficiência denúncia desculpa desenvolvimento desgaste diferença diminuição
    distúrbio doença dor déficit efeito eficiência eficácia elevação escoriação estabilidade expansão
    explicação falha febre ferimento fratura ganho inchaço infecção instabilidade irregularidade justificativa
    limitação lucro melhoria mudança objeção oscilação pedido perda performance piora potencial prejuízo
    progresso proposta quadro queimadura queixa reação reclamação recuo recuperação recurso rendimento
    renúncia requerimento resistência resultado retração risco sangramento semelhança sequela sinal solicitação
    sugestão superávit tendência transtorno valorização vantagem variação
  prestar: assessoramento colaboração compromisso concurso condolência consultoria contribuição cuidado
    culto declaração exame explicação favor informação orientação prova reverência solidariedade suporte
    testemunho tributo vestibular
  marcar: cesta ponto tento touchdown
  anotar: cesta gol golaço ponto tento touchdown
  levar: advertência bolada bronca calote cantada choque chute cotovelada drible empurrão fora gol goleada
    golpe mordida multa paulada pedrada pisão prejuízo punição puxão queda rasteira tapa vaia vantagem
    vida virada
  possuir: acesso afinidade antecedente aptidão atribuição atuação autonomia autoridade autorização característica
    competência compromisso condição contrato controle convênio defeito deficiência dificuldade direito
    doença domínio dívida efeito envolvimento fama finalidade formação força função hábito importância
    influência informação interesse legitimidade liberdade licença ligação limitação necessidade objetivo
    obrigação papel parceria participação passagem permissão poder potencial prestígio problema qualidade
    qualificação relacionamento relação reputação resistência responsabilidade restrição semelhança significado
    talento tradição validade valor vantagem visão vocação vínculo
  praticar: aborto agressão arrastão assassinato assédio atentado ação bullying caminhada caridade conduta
    corrida corrupção defesa discriminação estelionato estupro extorsão falta fraude ginástica golpe ilícito
    infração ioga irregularidade meditação musculação natação pesca racismo sequestro sexo tortura tráfico
    vandalismo violência
  exercer: advocacia atração atribuição autoridade ação cargo cidadania comando direito domínio efeito
    fiscalização força impacto liderança mandato ofício poder presidência profissão tarefa trabalho vigilância
  passar: adaptação ajuste alteração análise aperto apuro atualização avaliação capacitação constrangimento
    consulta crise entrevista exame experiência fiscalização fome frio humilhação inspeção intervenção
    manutenção modernização modificação necessidade operação perrengue perícia privação problema procedimento
    processo provação reavaliação reciclagem recuperação reestruturação reformulação renovação restauração
    revisão sabatina sede seleção sufoco susto teste transição transplante tratamento treinamento triagem
    vergonha vexame vistoria
  sentir: admiração alegria alívio amor angústia ansiedade arrepio calor cansaço carinho compaixão confiança
    contusão culpa curiosidade desconforto desprezo efeito emoção enjoo falta felicidade firmeza fisgada
    fraqueza frio impacto incômodo insegurança lesão mal-estar nojo náusea paixão pena pressão receio
    remorso satisfação sede segurança sensação simpatia sintoma sono tesão tontura tristeza ódio
  manter: acordo amizade atitude atividade caso comportamento comunicação contrato controle conversação
    convivência convênio correspondência discussão domínio encontro entendimento esperança expectativa
    hábito intercâmbio interesse ligação namoro negociação parceria postura reunião romance rotina sigilo
    vigilância vínculo
  executar: assalto ataque cobrança crime exercício função golpe instalação jogada limpeza manutenção
    melhoria missão movimento obra operação plano política procedimento programa projeto reforma reparo
    salto teste
  promover: ajuste alteração ataque atividade ato audiência ação baile caminhada campanha capacitação
    competição concurso conferência corte curso debate desfile discussão distribuição encontro evento
    exposição feira festa greve homenagem intervenção lançamento leilão manifestação mobilização modificação
    mudança mutirão oficina operação palestra paralisação passeata protesto quebra-quebra reestruturação
    reforma reformulação reunião revisão seminário show sorteio substituição treinamento troca
  obter/conseguir: aceitação acordo ajuda apoio aprovação aproveitamento aumento autorização aval avanço
    benefício classificação conquista crescimento desconto desempenho empate empréstimo financiamento
    ganho liberação lucro melhora permissão progresso reconhecimento redução rendimento resultado retorno
    sucesso triunfo vantagem vitória votação êxito
  alcançar/conquistar: acesso classificação crescimento empate façanha feito reconhecimento resultado
    sucesso triunfo vitória êxito
  desenvolver: atuação campanha carreira esforço estudo experiência função iniciativa investigação operação
    papel parceria programa projeto prática tarefa
  disputar: amistoso campeonato clássico competição concurso confronto corrida decisão duelo eleição eliminatória
    final jogo luta partida pleito prova prévia semifinal torneio
  jogar: amistoso clássico jogo papel partida
  travar: briga confronto contato conversa discussão embate guerra polêmica
  adotar: atitude ação cautela comportamento conduta critério cuidado decisão discurso estratégia iniciativa
    política posicionamento posição precaução procedimento providência prática solução tática
  aplicar: advertência calote castigo chute cotovelada drible exame finta goleada injeção multa pena penalidade
    prova punição rasteira sanção soco surra tapa teste tratamento
  submeter: angioplastia análise apreciação aprovação artroscopia avaliação biópsia cateterismo cesariana
    controle entrevista hemodiálise inspeção interrogatório intervenção julgamento operação perícia plástica
    procedimento prova quimioterapia radioterapia ressonância revisão sabatina sessão terapia teste tomografia
    transplante treinamento vistoria votação
  cumprir: atividade castigo dever função jornada mandato missão obrigação papel pena punição suspensão
    tarefa
  desempenhar: atribuição cargo missão serviço trabalho
  conduzir: análise apuração campanha debate entrevista experimento experiência inquérito investigação
    negociação operação processo reunião teste trabalho
  tirar: descanso folga fotografia féria férias licença proveito radiografia retrato selfie
  bater: escanteio falta foto papo penalti pênalti
  cobrar: escanteio falta penalti pênalti
  registrar: alta aumento avanço baixa crescimento desempenho déficit elevação expansão ganho lucro melhora
    perda prejuízo queda queixa recuo redução retração superávit valorização variação
  firmar/celebrar/selar/fechar: acordo aliança compromisso contrato convênio negócio pacto parceria
  estabelecer: acordo aliança comparação comunicação contato diálogo parceria relação
  proferir: ameaça conferência declaração despacho insulto julgamento ofensa voto xingamento
  desferir: ataque cabeçada cotovelada disparo pancada paulada pontapé tapa
  disparar: chute crítica tiro
  tecer: análise comparação observação
  emitir: alerta autorização aviso comunicado declaração julgamento juízo opinião ordem parecer recomendação
  viver: amor aventura conflito crise dificuldade dilema drama emoção expectativa experiência paixão pesadelo
    relacionamento romance situação tragédia vida
  enfrentar: acusação concorrência crise crítica dificuldade dilema oposição preconceito pressão problema
    processo resistência
  oferecer: ajuda apoio assistência atendimento auxílio denúncia orientação resistência serviço suporte
    treinamento
  proceder: abertura análise apuração avaliação busca contagem entrega exame identificação leitura levantamento
    pagamento registro retirada revisão substituição verificação votação
  empreender: ataque ação busca campanha esforço fuga luta perseguição reforma viagem
  demonstrar/mostrar/manifestar: apoio confiança desejo insatisfação interesse otimismo preocupação satisfação
    solidariedade vontade
  ministrar: curso oficina treinamento
  gozar: autonomia benefício confiança direito férias imunidade liberdade licença popularidade prestígio
    privilégio reputação saúde
  assumir: atitude compromisso culpa obrigação posição postura responsabilidade risco
  lançar: acusação alerta ameaça apelo ataque crítica desafio ofensiva olhar
  conceder: aparte coletiva entrevista
  nutrir: admiração amor carinho desejo esperança expectativa paixão sentimento simpatia ódio
  guardar: lembrança mágoa rancor recordação relação ressentimento semelhança
  deter: conhecimento controle direito domínio monopólio participação poder posse
  soltar: gargalhada grito risada suspiro
  formular: acusação convite crítica denúncia hipótese pedido pergunta proposta
  perpetrar: abuso ataque atentado crime fraude massacre
  experimentar: aumento crescimento expansão mudança queda sensação
  padecer: doença dor mal
  render: graça homenagem tributo
  depositar: confiança esperança expectativa
  pegar: carona
  pregar: susto
  chegar: acordo conclusão consenso decisão entendimento
  estar: ciúme dificuldade dor dúvida febre fome medo pressa problema raiva saudade sede sono vergonha
    vontade
  traçar: comparação estratégia paralelo plano
  envidar: esforço
  operar: milagre mudança transformação
  interpor: apelação recurso
  dirigir: apelo crítica elogio ofensa pergunta
sometimes:
  fazer: acareação acolhimento adiantamento aferição agachamento agrado alegação amamentação anestesia
    antecipação apanhado aprofundamento argumentação arranjo arrumação associação audiência autuação autópsia
    averiguação bate-papo batida cancelamento capacitação captura careta carga casamento caçada celebração
    censo colheita coligação comercialização competição composição comprovação conciliação confraternização
    conjectura conscientização convenção conversa cortesia crime dança dedicatória demarcação demissão
    desagravo descida detalhamento diferenciação digestão diálogo drenagem duelo edição eleição embarque
    emboscada emissão encenação endoscopia enfrentamento ensinamento entrada escalada espetáculo exportação
    extração falcatrua fechamento finalização finta flexão fraude gentileza gerenciamento gozação higienização
    implantação improviso inauguração inclusão inovação integração intermediação interrogatório introdução
    invasão inversão ironia jornada lamentação liberação locação maldade manejo maratona mediação missão
    narração necropsia nomeação ocorrência ocupação ofensa ofensiva oficina penitência perfuração permuta
    pescaria petição piquenique piquete plantio poda pouso prisão profecia proposição prospecção punção
    rastreamento reabilitação reavaliação recarga recepção reciclagem reconstrução recontagem recrutamento
    reembolso reformulação regulagem releitura remanejamento renegociação reparação reprodução requisição
    retoque retratação reverência ritual roubo salto salvamento seminário separação sindicância sobrevoo
    súplica tabela torneio tradução trapaça tributo vigilância
  ter: abatimento acerto acolhida acréscimo adaptação agressividade alimentação alívio amparo andamento
    angústia anseio ansiedade aparição aplicação aprendizado apresentação arrecadação arrependimento ascensão
    atrevimento audácia auxílio baixa bate-papo bom-senso calafrio cansaço clareza cobrança coerência
    colapso comando comunicação condenação conforto conquista constrangimento convívio crítica cãibra
    cólica debate declínio delírio desafio desconforto desgosto desilusão deslize desmaio desvalorização
    devoção diminuição discernimento disputa diversão embate emoção empate empenho enfarte enjoo entorse
    entusiasmo enxaqueca estresse exigência fobia fracasso fraqueza frustração gentileza gestação gesto
    gratidão hepatite hipertensão humor impedimento incapacidade incerteza incidência inflamação insegurança
    insucesso intervenção julgamento lealdade lucidez mal-estar mentalidade náusea oscilação palpite patrocínio
    pendência penetração permanência precaução predomínio pressão projeção protagonismo proximidade punição
    pânico raciocínio repouso repulsa ressentimento revelação revés rompimento ruptura serventia sintonia
    sofrimento susto taquicardia tensão tesão tosse transtorno tristeza triunfo tropeço urgência veneração
    vertigem zelo
  dar: advertência agradecimento ajeitada ajudinha amasso apertão arrumada batida beliscão berro bicada
    bofetada cagada caminhada canja checada chicotada chupada coice corrida cruzamento cutucada dentada
    descansada engordada ensinamento esbarrão escorregão esticada freada gemido guarida incentivo investida
    lambida lida melhorada paradinha passadinha patada pedrada pirueta piscadela porrada puxada relaxada
    repaginada respaldo sacudida sermão tranco trombada voadora voltinha
  realizar: abertura acareação adaptação adequação agendamento alongamento ampliação atualização autópsia
    captação captura carga cesariana checagem classificação coletiva combate conserto construção contagem
    convocação cruzamento declaração descoberta deslocamento desvio dinâmica embarque endoscopia escolha
    esforço exploração exportação extração fusão gestão implantação importação inauguração incursão intercâmbio
    inventário lavagem mamografia marcação montagem movimentação necropsia oração orientação parada peregrinação
    performance plantio poda pregação prática recadastramento recuperação reflexão remoção restauração
    sacrifício salto sepultamento sequestro solicitação terapia travessia ultrassom velório
  efetuar: abertura anotação arremesso captura chamada contagem conversão cruzamento denúncia detenção
    embarque emissão entrevista envio identificação importação marcação movimentação parada passe procedimento
    recarga reembolso remoção revista revisão ronda seleção solicitação
  sofrer: abordagem advertência apagão arrombamento atrito bombardeio capotamento chantagem coação contaminação
    contratempo declínio deformação degradação demissão depreciação desaceleração desfalque desilusão
    deslocamento desmaio desvio diminuição eliminação emboscada estresse evolução exclusão facada fiscalização
    fraude hostilidade incêndio inflamação intimidação investida linchamento mordida multa nocaute ocupação
    opressão paralisação paralisia perfuração piora sabotagem soco surto tiro tombo traição
  receber: abordagem acolhida acolhimento agressão anistia apelo assessoria ataque atualização bonificação
    censura chute consulta cotovelada declaração demonstração determinação encargo esclarecimento gratificação
    insulto ofensa ovação pedrada premiação provocação questionamento reembolso repreensão reprovação
    ressarcimento saudação tapa
  apresentar: acréscimo alergia atividade atuação baixa carência contestação contraproposta crise crítica
    dano deformação depressão desaceleração desvalorização desvio diarreia divergência erro habilidade
    hemorragia impugnação inflamação melhoramento necessidade perigo reivindicação relato rentabilidade
    representação restrição tosse traumatismo vômito
  possuir: alergia ambição apoio atitude autoria carência certeza chance comportamento consciência convicção
    credibilidade crença custo desejo desempenho duração dúvida eficácia estabilidade expectativa facilidade
    flexibilidade fé impacto imunidade intenção lesão medo meta missão noção opinião possibilidade preferência
    prerrogativa privilégio propósito relevância risco sensibilidade sentimento sonho tendência utilidade
  cometer: afronta barbárie besteira burrice calúnia corrupção covardia desacato desatino desrespeito
    discriminação extorsão falsidade falsificação ilicitude impropriedade indelicadeza infidelidade injúria
    negligência omissão perjúrio racismo sacrilégio sonegação tortura tráfico vandalismo
  praticar: adultério arbitrariedade ataque atrocidade caça contrabando dança falsificação ilegalidade
    improbidade injustiça injúria jejum latrocínio maus-tratos nepotismo sonegação suicídio surfe terrorismo
  sentir: aflição agonia apreço arrependimento aversão calafrio constrangimento cãibra cólica decepção
    desespero desânimo dó empatia fadiga frustração gratidão horror indignação mágoa nostalgia pavor piedade
    rancor repulsa revolta solidão temor ternura vertigem
  passar: aflição angústia apreciação aprovação auditoria checagem correção desgaste drama evolução exercício
    julgamento limpeza melhoria raiva reabilitação readequação reorganização reparo revitalização revolução
    sofrimento transtorno trauma votação
  exercer: atuação censura coação competência direção gestão governo hegemonia impulso ministério monopólio
    opção prerrogativa protagonismo prática repressão supervisão tutela voto
  executar: análise cruzamento cálculo dança disparo estudo homicídio movimentação pagamento passe pesquisa
    pintura roubo transação treinamento
  promover: assembleia boicote carreata cerimônia comício confraternização congresso demissão diálogo
    festival fiscalização investigação limpeza massacre passeio pesquisa revolução sessão torneio visita
  levar: beliscão bofetada cabeçada coice esporro lavada murro picada pontapé porrada sermão tranco
  tomar: advertência bolada calote choque cotovelada empurrão multa opção pedrada porrada sufoco
  prestar: acompanhamento aconselhamento agradecimento amparo atividade caução fiança garantia trabalho
  registrar: acréscimo declínio desaceleração desvalorização diminuição evolução oscilação recuperação
    rendimento
  manter: acompanhamento admiração atuação colaboração compromisso conduta confiança cooperação debate
    envolvimento fiscalização influência intenção monitoramento
  conduzir: atividade auditoria avaliação ação consulta discussão ensaio fiscalização interrogatório levantamento
  estar: câncer cólica depressão desejo diarreia doença esperança expectativa frio gripe infecção intenção
    inveja lesão nojo pena preguiça receio suspeita tosse ânsia
  submeter: acompanhamento consulta humilhação implante investigação lipoaspiração tortura transfusão
  conceder: ajuda apoio aumento autorização desconto empréstimo perdão permissão reajuste
  protagonizar: briga confusão discussão disputa duelo lance
  empreender: caminhada estudo investigação jornada mudança pesquisa
  desenvolver: análise debate discussão diálogo jogada reflexão treinamento
  proferir: afirmação comentário conselho crítica grito oração parecer
  acertar: cabeçada chute soco tiro
  arriscar: chute palpite
rarely:
  ter: alternativa altura amigo ano assunto aula base característica cargo carro carteira caráter casa
    caso causa cena chuva cliente clima coisa começo conteúdo cor corpo critério crédito curso dado data
    destino detalhe dia diferença dinheiro documento edição educação emprego energia equipe espaço estilo
    estrutura evento exemplo explicação família fato festa fila filha filho fim folga fonte forma força
    futuro férias gente gol história hora horário idade imagem informação infância início irmão jogador
    jogo lado lei licença limite mandato marca material meio minuto modelo motivo mãe média mês namorada
    namorado nome nota notícia novidade nível número opção origem pai parte passado peso pessoa ponto
    prazo preço prioridade produto programa prova prêmio público qualidade razão recurso regra renda resposta
    rotina salário saúde sede segredo segurança semana sentido show sistema site solução tamanho taxa
    tema tempo texto time tipo total tradição título vaga versão vida voz área índice
  fazer: almoço amigo aniversário ano barba barreira barulho bolo buraco cabelo café calor cama caminho
    canção capa carreira casa cd cena churrasco coisa comida curva cópia desenho dia dinheiro disco dupla
    efeito faculdade falta fama fila filho filme fogo fortuna frio grupo jantar lanche lei linha lista
    livro mala mapa maquiagem massa matéria mistura molho mês música nome novela obra personagem peça
    pintura ponto prato produto programa pão receita refém regra roupa seguro semana site sol sombra sucesso
    tatuagem tempo texto time unha vídeo vítima álbum
  dar: adeus andamento carro cartão casa comida continuidade cor crédito desconto detalhe dinheiro emprego
    espaço espetáculo exemplo fim forma importância início livro lição mostra nome nota notícia número
    parabéns ponto preferência presente prioridade prosseguimento prova prêmio razão remédio sequência
    seqüência sinal título vaga valor voz ênfase
  tomar: arma avião bebida bola café caminho cerveja chuva cidade comprimido dinheiro direção droga espaço
    gole leite medicamento poder posse proporção pílula remédio rua sol sorvete suco tempo trem táxi vacina
    vinho água ônibus
  receber: benefício bola bolsa carta cartão cliente dado dinheiro documento e-mail encomenda evento informação
    inscrição jogo material medalha mensagem nome nota notícia pessoa presente produto prêmio público
    quantia recurso remuneração salário show time troféu título valor verba visitante voto
  levar: ano assinatura bola carro cartão dia dinheiro filho hora informação mensagem minuto mês nome
    pessoa prêmio público taça tempo título vitória
  apresentar: alternativa candidato dado documento espetáculo estudo exemplo história ideia informação
    lista modelo música nome novidade número opção pesquisa plano produto programa projeto prova relatório
    show solução trabalho versão
  realizar: desejo fantasia filme objetivo sonho
  marcar: audiência casamento cirurgia consulta data encontro entrevista estreia estréia exame falta fim
    história hora horário início jogo posição pênalti retorno reunião vida volta
  passar: ano dado dia fase filme férias hora ideia imagem informação mensagem momento mês noite número
    período semana tempo temporada
  possuir: carro casa dinheiro equipamento estrutura filho forma imóvel nome número recurso registro sistema
    tamanho área
  manter: calma decisão distância emprego equilíbrio foco forma liderança média nível ordem posição preço
    qualidade resultado ritmo taxa tradição título vantagem
  tirar: carteira dinheiro direito dúvida lição nota ponto roupa tempo vantagem vida
  obter/conseguir: acesso dado dinheiro documento emprego informação licença nota ponto recurso resposta
    título vaga
  conquistar: campeonato espaço medalha ponto prêmio público título vaga
  alcançar: marca meta nível número objetivo
  disputar: bola cargo espaço liderança posição título vaga
  cumprir: acordo contrato decisão determinação exigência lei meta ordem prazo promessa regra requisito
  desenvolver: capacidade habilidade modelo método produto sistema software tecnologia
  oferecer: curso desconto dinheiro produto prêmio vaga
  enfrentar: adversário chuva desafio fila time trânsito
  assumir: cargo comando controle função liderança poder posto presidência
  lançar: campanha candidatura disco edital livro produto programa projeto álbum
  ganhar: confiança destaque dinheiro eleição espaço experiência força jogo prêmio título
  perder: chance controle esperança jogo oportunidade
  promover: crescimento desenvolvimento inclusão integração paz saúde
  aplicar: dinheiro lei produto recurso regra
  registrar: boletim caso imagem número ocorrência
  sentir: cheiro diferença gosto presença
  viver: dia fase história momento
  pegar: bola trem táxi ônibus
idioms:
  fazer: amor bem bonito cabeça caso cera conta coro corpo diferença eco escola face feio festa figura
    fita frente fé gato gênero história hora jus justiça mal média onda ouvido papel parte pé questão
    sala sentido tempestade valer vez vista água época
  dar: ar asa baixa banana bandeira bola bolo branco braço cabo cano cara carta certo chá conta corda
    costa entrada errado jeito largada lugar luz língua mancada margem mole mão nó ouvido pano pau pinta
    praia pé rosto show sopa tempo tom tona trela troco vazão volta zebra água
  ter: cabeça cabimento cara conta costa estômago graça jeito lugar mente mão olho palavra peito pulso
    pé rabo saco sangue vez vista
  tomar: ar assalto chá conta corpo dianteira dor forma frente gosto jeito juízo lugar parte partido pulso
    pé rumo rédea vulto
  levar: bolo cabo cano consideração conta ferro fé jeito mal melhor peito pior pé sério
  abrir: alas bico boca brecha caminho coração espaço fogo jogo marcador mão olho placar porta
  pôr/colocar/botar: ar banca boca carta causa cheque dedo fim fogo fé jogo lado lenha mão ordem pano
    pingo ponto prova prática pé xeque
  bater: boca bola bota cabeça frente martelo ombro palma perna ponto porta pé recorde tecla
  perder: cabeça chão estribeira fio linha mão pé rumo sono tempo terreno vida vista
  pegar: batente bem embalo estrada fogo jeito leve mal pesado pé surpresa
  sair: ar armário cena controle linha papel sério tiro
  entrar: ar ação campo cano cena história jogo linha pauta quadra vigor
  cair: boca ficha fora gosto graça mão pé real si terra
  vir: cabeça luz mente mundo público tona
  trazer: baila luz tona
  ir: ar cama encontro forra fundo luta pique rua urna água
  chamar: atenção
  valer: ouro pena
  lançar: luz mão
  tirar: atraso casquinha cavalo chapéu fôlego letra onda papel pé sarro sono sério time
  deixar: barato claro lado marca mão
  passar: bastão bola branco cabeça limpo mão perna recibo
  virar: cara casaca costa jogo mesa página
  pagar: língua mico pato preço
  balançar/estufar: rede
  pisar: bola calo freio
  meter: bico bronca cara colher mão nariz pau
  puxar: assunto brasa orelha saco tapete
  quebrar: cabeça cara galho gelo silêncio
  dizer: adeus respeito
  ganhar: corpo mundo pão tempo terreno vida
  fechar: boca cara cerco olho porta
  ficar: cara mão olho papel pé
  estar: cara jogo olho par pé
  marcar: bobeira passo presença época
  roubar: cena
  pendurar: chuteira
  jogar: luz toalha água
  cruzar: braço dedo
  arregaçar: manga
  torcer: braço nariz
  encher: cara olho saco
  matar: charada saudade tempo
  correr: atrás olho solto
  prestar: conta
  vestir: camisa carapuça
  suar: camisa
  lavar: alma mão roupa
  segurar: barra onda ponta
  soltar: bicho verbo voz
  forçar: barra
  seguir: passo risca
causatives:
  dar: acesso agilidade alegria alívio autonomia base chance condição confiança conforto consistência
    coragem credibilidade destaque dignidade dinamismo direito dor energia equilíbrio esperança estabilidade
    fama fome força fôlego ideia idéia impressão impulso legitimidade liberdade lucro medo moral motivação
    motivo nojo oportunidade opção orgulho origem pena poder possibilidade prazer prejuízo problema qualidade
    raiva resultado retorno saudade sede segurança sensação sentido sono sorte sustentação susto trabalho
    tranquilidade tranqüilidade vantagem velocidade vergonha vida visibilidade vitória vontade ânimo
  causar/provocar: acidente alteração alvoroço atraso aumento briga colisão comoção confusão congestionamento
    constrangimento controvérsia crise dano debate dependência desconforto desequilíbrio desgaste destruição
    discussão doença dor dúvida efeito emoção espanto estrago estranheza explosão ferimento impacto incêndio
    incômodo indignação infecção inflamação insatisfação interrupção inveja irritação lesão mal-estar
    medo morte mudança perda polêmica prejuízo preocupação problema protesto pânico queda queimadura reação
    redução repercussão revolta risco sensação sofrimento surpresa susto tensão transtorno trauma tumulto
  gerar: aumento benefício conflito confusão controvérsia crescimento crise crítica custo debate desconfiança
    desconforto desgaste despesa discussão dúvida economia efeito expectativa ganho gasto impacto incerteza
    indignação insatisfação insegurança lucro medo mudança perda polêmica prejuízo preocupação problema
    protesto reação reclamação repercussão resultado revolta risco tensão transtorno
  trazer: alegria alívio avanço benefício complicação confiança conforto consequência conseqüência dano
    dificuldade dor esperança estabilidade experiência felicidade ganho impacto lembrança melhoria mudança
    paz prazer prejuízo preocupação problema resultado risco segurança sofrimento sorte tranquilidade
    transtorno vantagem
  proporcionar/garantir: acesso alegria bem-estar benefício condição conforto direito estabilidade experiência
    liberdade oportunidade prazer proteção segurança tranquilidade vantagem vitória
  oferecer: chance condição conforto oportunidade opção perigo possibilidade risco segurança vantagem
  conceder/conferir: autonomia autoridade benefício direito isenção legitimidade liberdade licença poder
    prestígio privilégio vantagem
  despertar/suscitar: admiração ciúme curiosidade desconfiança desejo dúvida emoção interesse inveja ira
    paixão sentimento suspeita
  criar: condição confusão constrangimento dificuldade expectativa obrigação oportunidade polêmica possibilidade
    problema
  impor: condição derrota dificuldade limite medo obrigação respeito restrição sacrifício
  pôr/colocar: dúvida medo perigo pressão risco
  levar: alegria morte perigo
  levantar: dúvida polêmica suspeita
  produzir/surtir: efeito impacto resultado
  acarretar/ocasionar: aumento dano morte perda prejuízo problema risco
  meter: medo
  deixar: dúvida saudade sequela
  inspirar/transmitir: confiança cuidado respeito segurança tranquilidade
event_nouns: abandono abatimento abolição absolvição absorção abstenção abstinência acabamento acareação
  aceleração acessibilidade acidente acolhida acolhimento acomodação acontecimento acumulação acúmulo
  adiamento adiantamento adição administração admissão adoção adoração adulteração afastamento aferição
  aflição afogamento afronta agitação aglomeração agonia agravamento agressividade alagamento alarme alegação
  alfabetização alienação alimentação alinhamento alistamento alocação amadurecimento amamentação amargura
  amortização andamento anestesia anexação animação aniquilação anistia anseio antecipação anulação apagão
  aparecimento apatia aperfeiçoamento aposentadoria aprendizado aprendizagem apreensão aprimoramento aprofundamento
  apropriação arbitragem argumentação armação armazenamento arquivamento arranjo arrendamento arrependimento
  arrogância arrombamento arrumação ascensão assentamento assimilação associação ativação atrevimento
  audácia audição ausência autenticação autoria autópsia autuação averiguação baderna balé banimento barbárie
  bate-boca bate-papo batida batismo batizado beneficiamento blefe boato bombardeio bondade bravura caça
  caçada calúnia cancelamento candidatura canonização capotamento captura caracterização carregamento
  catástrofe cavalgada certificação cessão chegada ciclismo circulação clamor clareza coação cobiça coerção
  coerência coesão coincidência colheita coligação colonização combustão comercialização comércio comparecimento
  competitividade compilação complementação composição comprovação comunhão conciliação concordância concretização
  condução confecção configuração confinamento confisco confrontação congelamento conivência conjectura
  consagração conscientização conservação consolação consolidação consolo conspiração constituição contaminação
  contemplação contenção contentamento contestação continuação continuidade contra-ataque contrabando
  contração contradição contrapartida contraproposta contraste contratempo convalescença conveniência
  convívio cooperação coordenação coroação covardia credenciamento cremação criação crucificação cultivo
  cumplicidade custeio custódia dança decadência decepção decolagem decoração decretação dedetização defasagem
  deformação degradação delegação delírio demarcação demissão democratização demolição demora denominação
  deportação deposição depreciação depredação derretimento derrubada desabamento desacato desaceleração
  desacordo desânimo desaparecimento desapropriação desaprovação desarme desastre desatenção descaso descida
  desclassificação descoberta descobrimento descontentamento descontração descontrole descrença descuido
  descumprimento desdobramento desembarque desembolso desemprego desespero desfalque desgosto designação
  desigualdade desilusão desinteresse desistência desligamento deslizamento desmaio desmatamento desmentido
  desmoronamento desobediência desocupação desordem despejo desperdício despreparo desrespeito destempero
  destituição detalhamento detecção detenção devastação devoção difamação diferenciação difusão digestão
  digitalização direção discordância discórdia discrição disseminação dissolução distanciamento distorção
  distração diversão diversificação dividida divórcio dominação duplicação edificação efetivação elaboração
  eliminação emancipação embarque emboscada embriaguez emergência emigração emissão empenho empolgação
  empreendimento empreitada encantamento encarceramento encenação encerramento enchente endividamento
  enfraquecimento enfrentamento engajamento engarrafamento enquadramento enriquecimento ensino enterro
  entrada entretenimento entusiasmo envelhecimento envenenamento epidemia erradicação erupção escalada
  escândalo escassez escoamento escravidão esgotamento espancamento espera esperteza espionagem esquecimento
  estabilização estada estadia estagnação estiagem estresse euforia evacuação evasão exaltação exaustão
  excitação exclusão execução exílio existência exoneração expiração exportação expressão extensão extermínio
  extinção extração extradição exumação fabricação fadiga fala falecimento falência falsidade falsificação
  fechamento festejo fiasco fidelidade filiação finalização fixação flexibilização flerte fomento formalização
  formatura formulação fornecimento fortalecimento fracasso fragilidade franqueza freada fundação funeral
  fúria ganância generosidade gentileza geração gerenciamento gestação globalização gozação gratidão gritaria
  habilitação harmonia hesitação higienização hipocrisia homologação honestidade hospedagem hospitalidade
  hospitalização hostilidade ida idealização ignorância igualdade imaginação imigração imitação imobilização
  impaciência imparcialidade impasse impedimento implantação implementação imposição impossibilidade impotência
  impugnação impunidade imunização inadimplência inauguração incapacidade incidência incidente incineração
  inclusão incompatibilidade incompetência incorporação incremento indecisão indefinição indeferimento
  indiciamento indiferença indisponibilidade indisposição indução industrialização ineficiência inexperiência
  infelicidade infidelidade infiltração ingenuidade ingestão ingratidão inibição inimizade injúria inocência
  inovação inquietação inserção insistência insucesso integração intensificação interceptação interdição
  intermediação internação intimidação intolerância intriga introdução intromissão inundação invenção
  invencibilidade inversão ironia irresponsabilidade irrigação isolamento jantar almoço junção lamentação
  lamento lazer lealdade legalização lentidão libertação linchamento liquidação locação locomoção louvor
  lucidez luto manejo manipulação manuseio maratona matança mediação mensuração mentira mentalidade migração
  militância miséria moderação modéstia morosidade motim multiplicação narração narrativa nascimento naufrágio
  navegação necropsia negação negativa negligência nervosismo neutralidade nivelamento nocaute noivado
  nomeação normalização nostalgia obediência obesidade obstrução obtenção ocorrência ocultação ocupação
  oficialização omissão opressão ordenação organização ostentação otimização ovação pacificação padronização
  paralisia pavimentação pechincha pelada pendência penetração penhora penitência perfuração permanência
  permuta perplexidade perseverança persistência persuasão perturbação pescaria pessimismo petição pichação
  pilotagem piquete pirataria plantio pobreza poda polarização poluição pontuação porte povoamento precariedade
  precipitação precisão predomínio preenchimento preleção premiação prescrição preservação presunção privatização
  processamento proclamação profecia progressão proibição proliferação prolongamento propagação proposição
  prorrogação prosperidade prosseguimento prospecção prostituição protagonismo proximidade prudência pulverização
  punção purificação quebra queima queimada quitação raciocínio racionamento rapidez rapto rastreamento
  ratificação reabertura reabilitação reafirmação realização reaproximação reativação rebeldia rebote
  recapeamento recarga recebimento receptação recessão recesso reclusão recomeço recomposição recompensa
  reconciliação reconstrução recontagem recreação recrutamento recusa redefinição redenção redistribuição
  reeducação reeleição reembolso reencontro refinanciamento reflorestamento regeneração regresso regulação
  regulamentação regularização reinauguração reincidência reinício reintegração relaxamento relutância
  remanejamento rendição renegociação reorganização reparação repetição replantio repreensão reprodução
  reprovação repúdio requisição rescisão resignação respiração responsabilização ressarcimento ressurreição
  restabelecimento restituição retenção retificação retomada retratação retribuição retrocesso revanche
  reversão revitalização revogação reza rigor romaria sabotagem saída salvação salvamento saneamento secagem
  sedução separação sepultamento seriedade simplificação sinalização sinceridade sindicância sintonia
  soberania sobrecarga sobrevivência sobrevoo socialização solidão soltura sonegação subida submissão
  subordinação suborno sucessão sumiço superação superfaturamento superlotação supervisão supressão supremacia
  surgimento sustento tabelamento tédio teimosia terceirização término ternura terror timidez tiroteio
  tomada tombamento tradução transparência trapaça trégua tremor tributação troca-troca ultimato unificação
  união urbanização urgência usufruto utilização vacilação vaidade valentia validação vazamento vedação
  veiculação velório veneração veto viabilização vibração vinculação vinda vingança visitação visualização
  volatilidade vulnerabilidade zelo zombaria
other_nouns: homem mulher pessoa gente criança menino menina garoto garota guri guria rapaz moça jovem
  adolescente adulto idoso bebê pai mãe filho filha irmão irmã avô avó neto neta tio tia primo sobrinho
  sobrinha marido esposa esposo namorado namorada noivo noiva casal família parente amigo amiga colega
  vizinho companheiro companheira parceiro senhor senhora dono dona proprietário morador moradora habitante
  cidadão povo população público comunidade sociedade indivíduo presidente ministro ministra governador
  prefeito vereador deputado senador parlamentar secretário secretária candidato candidata eleitor político
  líder chefe diretor diretora dirigente gerente coordenador assessor representante empresário comerciante
  funcionário funcionária servidor empregado trabalhador operário produtor consumidor cliente usuário
  passageiro motorista taxista pedestre ciclista piloto policial delegado agente soldado sargento tenente
  capitão general comandante bombeiro guarda juiz advogado promotor procurador desembargador réu testemunha
  vítima suspeito acusado preso detento bandido ladrão assaltante criminoso traficante refém quadrilha
  bando médico médica enfermeiro dentista paciente psicólogo professor professora aluno estudante pesquisador
  cientista especialista engenheiro economista jornalista repórter fotógrafo escritor autor leitor ator
  atriz artista cantor cantora músico apresentador personagem fã ídolo rei rainha príncipe princesa padre
  pastor bispo papa deus anjo turista visitante participante integrante membro sócio jogador atleta técnico
  treinador goleiro zagueiro lateral volante meia atacante centroavante artilheiro craque titular árbitro
  torcedor torcida adversário rival campeão vencedor time equipe clube seleção elenco grupo dupla trio
  turma banda empresa companhia indústria fábrica agência banco governo prefeitura secretaria ministério
  câmara senado tribunal polícia exército partido sindicato entidade instituição instituto órgão comissão
  departamento setor federação emissora imprensa mídia país estado cidade município capital região bairro
  distrito vila aldeia favela zona área local lugar território fronteira mundo planeta terra continente
  ilha mar rio lago praia litoral montanha morro floresta mata mato campo fazenda sítio terreno rua avenida
  estrada rodovia ponte viaduto esquina calçada praça parque jardim pista quadra gramado estádio ginásio
  arena vestiário arquibancada casa apartamento prédio edifício imóvel residência mansão sala quarto cozinha
  banheiro garagem pátio corredor escritório gabinete porta portão janela parede muro teto telhado chão
  escada escola colégio creche universidade campus biblioteca museu teatro cinema palco estúdio igreja
  hospital clínica posto laboratório farmácia delegacia presídio cadeia cela quartel loja mercado supermercado
  shopping restaurante bar boate hotel aeroporto porto estação terminal usina carro veículo automóvel
  ônibus caminhão moto motocicleta bicicleta táxi trem metrô avião helicóptero barco navio viatura ambulância
  motor roda pneu máquina aparelho equipamento ferramenta instrumento computador celular telefone smartphone
  tablet televisão tevê tv rádio câmera tela teclado microfone site internet aplicativo e-mail página
  livro jornal capítulo texto artigo carta documento folha caneta cartão bilhete ingresso ficha lista
  tabela mapa placa cartaz bandeira disco cd dvd álbum filme vídeo novela música canção imagem mesa cadeira
  cama sofá armário geladeira fogão forno caixa sacola bolsa mala mochila carteira chave garrafa copo
  xícara prato panela colher faca arma revólver pistola espingarda fuzil bala bomba munição roupa camisa
  camiseta calça vestido saia sapato tênis chapéu boné uniforme calcinha relógio anel joia jóia bola trave
  travessão rede taça troféu medalha dinheiro moeda cheque real dólar euro centavo salário preço taxa
  imposto verba quantia água comida alimento bebida pão arroz feijão carne peixe frango ovo leite queijo
  manteiga açúcar sal óleo azeite farinha massa molho bolo chocolate fruta legume verdura tomate cebola
  alho batata milho soja trigo cerveja vinho suco chá cachaça remédio medicamento droga maconha cocaína
  crack cigarro álcool gasolina combustível petróleo gás ouro prata ferro aço metal madeira vidro plástico
  pedra areia tinta tecido lixo esgoto fumaça fogo ar vento chuva sol lua céu estrela luz árvore planta
  flor animal cão cachorro gato cavalo vaca boi porco gado pássaro cobra mosquito vírus bactéria corpo
  cabeça cabelo rosto olho nariz boca dente orelha pescoço ombro braço mão dedo peito barriga costa perna
  coxa joelho tornozelo pé pele sangue osso músculo coração cérebro pulmão célula ano mês semana dia hora
  minuto min segundo século década semestre trimestre período época tempo momento instante vez data horário
  manhã tarde noite madrugada véspera domingo segunda-feira terça-feira quarta-feira quinta-feira sexta-feira
  sábado janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro verão
  inverno outono primavera metro quilômetro km cm quilo kg grama litro tonelada hectare grau milhão bilhão
  milhar centena dezena metade maioria parte resto total número quantidade unidade tipo espécie coisa
  objeto produto material peça item elemento modelo versão marca nome cor tamanho lado centro norte sul
  leste oeste linha faixa vaga
simple_verbs:
  abordar: abordagem
  abortar: aborto
  abraçar: abraço
  acompanhar: acompanhamento
  aconselhar: conselho
  acusar: acusação
  adaptar: adaptação
  admirar: admiração
  adquirir: aquisição
  advertir: advertência
  afirmar: afirmação
  agradecer: agradecimento
  ajudar: ajuda
  ajustar: ajuste
  alertar: alerta
  alterar: alteração
  aludir: alusão
  ameaçar: ameaça
  analisar: análise
  anunciar: anúncio
  aparecer: aparição
  apelar: apelo
  aplicar: aplicação
  apoiar: apoio
  apostar: aposta
  apreender: apreensão
  apresentar: apresentação
  arriscar: risco
  assaltar: assalto
  atacar: ataque
  atender: atendimento
  atirar: tiro
  atuar: atuação
  aumentar: aumento
  avaliar: avaliação
  beijar: beijo
  brincar: brincadeira
  buscar: busca
  cair: queda
  calcular: cálculo
  caminhar: caminhada
  chutar: chute
  cobrar: cobrança
  coletar: coleta
  comentar: comentário
  comparar: comparação
  comportar: comportamento
  comprar: compra
  concluir: conclusão
  confessar: confissão
  confiar: confiança
  conhecer: conhecimento
  consultar: consulta
  contar: contagem
  contatar: contato
  contratar: contratação
  contribuir: contribuição
  controlar: controle
  conversar: conversa
  convidar: convite
  corrigir: correção
  crescer: crescimento
  criticar: crítica
  cruzar: cruzamento
  debater: debate
  decidir: decisão
  declarar: declaração
  defender: defesa
  demonstrar: demonstração
  denunciar: denúncia
  depor: depoimento
  depositar: depósito
  desabafar: desabafo
  descobrir: descoberta
  descrever: descrição
  desejar: desejo
  diagnosticar: diagnóstico
  dialogar: diálogo
  discursar: discurso
  discutir: discussão
  disparar: disparo
  distinguir: distinção
  distribuir: distribuição
  divulgar: divulgação
  doar: doação
  durar: duração
  duvidar: dúvida
  elogiar: elogio
  empurrar: empurrão
  encontrar: encontro
  entregar: entrega
  entrevistar: entrevista
  errar: erro
  esclarecer: esclarecimento
  escolher: escolha
  esforçar: esforço
  estimar: estimativa
  estrear: estreia estréia
  estudar: estudo
  exigir: exigência
  explicar: explicação
  fiscalizar: fiscalização
  fotografar: foto
  gravar: gravação
  gritar: grito
  homenagear: homenagem
  influenciar: influência
  inscrever: inscrição
  inspecionar: inspeção
  intervir: intervenção
  investigar: investigação
  investir: investimento
  jurar: juramento
  lançar: lançamento
  ler: leitura
  ligar: ligação
  limpar: limpeza
  lucrar: lucro
  lutar: luta
  melhorar: melhora
  mencionar: menção
  mergulhar: mergulho
  modificar: modificação
  mudar: mudança
  necessitar: necessidade
  negociar: negociação
  observar: observação
  oferecer: oferta
  olhar: olhada
  orar: oração
  ordenar: ordem
  pagar: pagamento
  participar: participação
  passear: passeio
  pecar: pecado
  pedir: pedido
  perder: perda
  perguntar: pergunta
  pesquisar: pesquisa
  planejar: planejamento
  preferir: preferência
  pressionar: pressão
  prever: previsão
  prometer: promessa
  pronunciar: pronunciamento
  propor: proposta
  protestar: protesto
  pular: pulo
  queixar: queixa
  questionar: questionamento
  reagir: reação
  recear: receio
  reclamar: reclamação
  recomendar: recomendação
  reduzir: redução
  referir: referência
  refletir: reflexão
  reformar: reforma
  relatar: relato
  repercutir: repercussão
  respeitar: respeito
  responder: resposta
  reunir: reunião
  revelar: revelação
  revisar: revisão
  rir: risada
  sacar: saque
  saltar: salto
  socorrer: socorro
  solicitar: solicitação
  sonhar: sonho
  sorrir: sorriso
  sugerir: sugestão
  suspeitar: suspeita
  suspirar: suspiro
  telefonar: telefonema
  tender: tendência
  tentar: tentativa
  testar: teste
  trabalhar: trabalho
  transferir: transferência
  tratar: tratamento
  treinar: treinamento treino
  trocar: troca
  usar: uso
  vender: venda
  viajar: viagem
  visitar: visita
  vistoriar: vistoria
  voar: voo vôo
