# Model-written sentences. Each of `yes` has an LVC with the noun in capitals, and none of `no` has any.
en:
  yes: >-
    She took a deep BREATH. Let me have a LOOK at it. He committed a CRIME. They made a DECISION. We had a long
    CONVERSATION. She gave a SPEECH. I took a SHOWER. He paid ATTENTION to the teacher. They did some RESEARCH. The
    patient underwent SURGERY. She made a MISTAKE. We had an ARGUMENT yesterday. He took a WALK in the park. The team
    suffered a DEFEAT. They carried out an INVESTIGATION. She has a PROBLEM with her knee. He gave a SIGH. The drug has
    an EFFECT on the heart. They held a MEETING. She played a ROLE in the scandal. He made an ATTEMPT to escape. I had a
    DREAM last night. The DECISION was made on Monday. She received TREATMENT for cancer. He took a NAP. They conducted
    a SURVEY. She gave him a KISS. We made PROGRESS. He has the RIGHT to leave. They took ACTION.
  no: >-
    She took the train. The concert took place in May. We plan a trip. He has a car. She made a cake. He gave her a
    book. They took the money. That makes sense. I did the dishes. She got a letter. He held the baby. They discussed the
    decision. He paid the rent. She carried a bag. The noise gave me a headache. We cancelled the meeting. She has two
    sisters. He played the piano. They described the problem. He took a seat near the door.
de:
  yes: >-
    Er stellte eine FRAGE. Sie traf eine ENTSCHEIDUNG. Wir machen einen SPAZIERGANG. Er hielt eine REDE. Sie hat ANGST.
    Er beging einen FEHLER. Sie führten ein GESPRÄCH. Er gab eine ANTWORT. Sie leisten HILFE. Er übte KRITIK an dem Plan.
    Sie machte einen VORSCHLAG. Er spielt eine wichtige ROLLE. Sie führten eine UNTERSUCHUNG durch. Er stellte einen
    ANTRAG. Sie unternahm einen VERSUCH. Er erlitt eine NIEDERLAGE. Wir haben ein PROBLEM. Sie machen FORTSCHRITTE. Er
    gab ein VERSPRECHEN. Sie hatte großen ERFOLG.
  no: >-
    Er nimmt den Zug. Sie hat ein Auto. Er stellte die Vase auf den Tisch. Wir planen eine Reise. Sie traf ihren Bruder.
    Er macht eine Suppe. Sie gab ihm ein Buch. Er hielt das Kind. Die Hauptrolle war schwer. Sie besprachen die
    Entscheidung. Er spielt Klavier. Das Konzert findet morgen statt.
es:
  yes: >-
    Cometió un ERROR. Tomaron una DECISIÓN. Dimos un PASEO. Hizo una PREGUNTA. Ella tiene MIEDO. El alcalde dio un
    DISCURSO. Sufrió un ACCIDENTE. Realizaron un ESTUDIO. Hicieron un VIAJE. Los alumnos prestan ATENCIÓN. Tenemos un
    PROBLEMA. Hizo un ESFUERZO. Tomaron MEDIDAS. Ella le dio un BESO. Recibió AYUDA del gobierno. Hizo una PROMESA.
    Cometieron un DELITO. Tiene la INTENCIÓN de volver. Mantuvieron una CONVERSACIÓN. Le dio un CONSEJO.
  no: >-
    Tomó el tren. La boda tuvo lugar en mayo. Planeamos un viaje. Tiene un coche. Hizo una tarta. Le dio un libro. Tiene
    veinte años. Tomamos un café. Criticaron la decisión. Recibió un paquete. Cancelaron la reunión. Tiene dos hijos.
fr:
  yes: >-
    Il a pris une DÉCISION. Elle fait une PROMENADE. Il a commis une ERREUR. Elle a PEUR. Il pose une QUESTION. Ils ont
    mené une ENQUÊTE. Elle a prononcé un DISCOURS. Il joue un RÔLE important. Elle a subi une OPÉRATION. Nous avons BESOIN
    de temps. Il a fait un EFFORT. Elle donne un CONSEIL. Il a pris une DOUCHE. Ils ont fait un VOYAGE. Elle rend VISITE à
    sa mère. Il a fait une PROMESSE. Nous avons un PROBLÈME. Ils ont effectué une ANALYSE. Il a le DROIT de partir. Elle
    a fait un CHOIX.
  no: >-
    Il prend le train. Le concert a eu lieu en mai. Nous préparons un voyage. Elle a une voiture. Il fait un gâteau. Elle
    lui donne un livre. Il a vingt ans. Elle pose le vase sur la table. Ils ont critiqué la décision. Il joue du piano.
    Elle a deux enfants. Ils ont annulé la réunion.
