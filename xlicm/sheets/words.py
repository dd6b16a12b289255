"""The phrases that a deal sheet's formulas look up. <1> and <2> stand for values.

Those of the Agreement are in English and then in each of `LANGUAGES`, in that order. The
translations are model-translated, and the Agreement says so.
"""

from xlicm.deals.check_code import ALPHABETS

# fmt: off
_AGREEMENT = {
    "title": (
        "Deal agreement", "Acuerdo de reparto", "Acordo de divisão", "Accord de partage",
        "Deal-Vereinbarung", "Accordo di divisione", "分奖协议",
    ),
    "opening_chop": (
        "The players named below agree to share the remaining prize money as shown, in place of "
        "the published prizes. Any money left to play for goes by finishing place.",
        "Los jugadores abajo indicados acuerdan repartir los premios restantes como se muestra, en "
        "lugar de los premios publicados. El dinero que quede en juego se paga según el puesto.",
        "Os jogadores abaixo concordam em dividir os prêmios restantes conforme indicado, em vez "
        "dos prêmios publicados. O dinheiro que ficar em jogo é pago conforme a colocação.",
        "Les joueurs nommés ci-dessous conviennent de partager les gains restants comme indiqué, à "
        "la place des prix publiés. Toute somme laissée en jeu est versée selon le classement.",
        "Die unten genannten Spieler vereinbaren, das restliche Preisgeld wie angegeben statt der "
        "veröffentlichten Preise aufzuteilen. Weiter ausgespieltes Geld geht nach Platzierung.",
        "I giocatori sotto indicati concordano di dividere il montepremi restante come indicato, "
        "al posto dei premi pubblicati. Il denaro lasciato in gioco va secondo il piazzamento.",
        "下列选手同意按下表分配剩余奖金，以代替已公布的奖金。留作继续争夺的奖金按最终名次发放。",
    ),
    "opening_play_on": (
        "The players named below agree to play on for the prizes shown here. There is no chop: "
        "each is guaranteed the last prize, and is paid the prize for their finishing place.",
        "Los jugadores abajo indicados acuerdan seguir jugando por los premios aquí indicados. No "
        "hay reparto: cada uno tiene garantizado el último premio y cobra el de su puesto final.",
        "Os jogadores abaixo concordam em continuar jogando pelos prêmios aqui indicados. Não há "
        "divisão: cada um tem garantido o último prêmio e recebe o da sua colocação final.",
        "Les joueurs nommés ci-dessous conviennent de continuer à jouer pour les prix indiqués. "
        "Sans partage : chacun est assuré du dernier prix et reçoit celui de sa place finale.",
        "Die unten genannten Spieler vereinbaren, um die hier genannten Preise weiterzuspielen. "
        "Geteilt wird nicht: Jeder hat den letzten Preis sicher und erhält den seines Platzes.",
        "I giocatori sotto indicati concordano di continuare a giocare per i premi qui indicati. "
        "Nessuna divisione: ognuno ha garantito l'ultimo premio e riceve quello del suo posto.",
        "下列选手同意按此处所列奖金继续比赛，不作分奖。每人保底获得末位奖金，并按最终名次领奖。",
    ),
    "governs": (
        "The second language is model-translated. The English text governs.",
        "Traducción hecha por un modelo de IA. Prevalece el texto en inglés.",
        "Tradução feita por um modelo de IA. Prevalece o texto em inglês.",
        "Traduction faite par un modèle d'IA. Le texte anglais fait foi.",
        "Von einem KI-Modell übersetzt. Maßgeblich ist der englische Text.",
        "Traduzione fatta da un modello di IA. Prevale il testo inglese.",
        "译文由人工智能模型生成，以英文文本为准。",
    ),
    "draft": ("DRAFT", "BORRADOR", "RASCUNHO", "BROUILLON", "ENTWURF", "BOZZA", "草稿"),
    "event": ("Event", "Evento", "Evento", "Tournoi", "Turnier", "Evento", "赛事"),
    "venue": ("Venue", "Sede", "Local", "Lieu", "Ort", "Sede", "地点"),
    "date": ("Date", "Fecha", "Data", "Date", "Datum", "Data", "日期"),
    "time": ("Time", "Hora", "Hora", "Heure", "Uhrzeit", "Ora", "时间"),
    "level": ("Level", "Nivel", "Nível", "Niveau", "Level", "Livello", "级别"),
    "currency": ("Currency", "Moneda", "Moeda", "Devise", "Währung", "Valuta", "币种"),
    "check_code": (
        "Check code", "Código de control", "Código de controle", "Code de contrôle", "Prüfcode",
        "Codice di controllo", "校验码",
    ),
    "method": ("Method", "Método", "Método", "Méthode", "Methode", "Metodo", "方式"),
    "method_icm": (
        "ICM chop", "Reparto por ICM", "Divisão por ICM", "Partage ICM", "ICM-Teilung",
        "Divisione ICM", "按ICM分配",
    ),
    "method_chip-ev": (
        "Chip-EV", "Proporcional a las fichas", "Proporcional às fichas", "Au prorata des jetons",
        "Anteilig nach Chips", "In proporzione alle fiches", "按筹码比例分配",
    ),
    "method_chip-chop": (
        "Chip chop", "Último premio y resto por fichas", "Último prêmio e resto por fichas",
        "Dernier prix, reste selon les jetons", "Letzter Preis, Rest nach Chips",
        "Ultimo premio e resto per fiches", "保底后按筹码分配",
    ),
    "method_even": (
        "Even", "A partes iguales", "Em partes iguais", "À parts égales", "Zu gleichen Teilen",
        "In parti uguali", "平分",
    ),
    "method_play-on": (
        "Play on", "Seguir jugando", "Continuar jogando", "Poursuite du jeu", "Weiterspielen",
        "Si continua a giocare", "继续比赛",
    ),
    "all_agreed": (
        "Amounts agreed by the players", "Importes acordados", "Valores acordados",
        "Montants convenus", "Vereinbarte Beträge", "Importi concordati", "协商金额",
    ),
    "negotiated": (
        "Amounts negotiated", "Importes negociados", "Valores negociados", "Montants négociés",
        "Ausgehandelte Beträge", "Importi negoziati", "协商金额人数",
    ),
    "published": (
        "Published prizes", "Premios publicados", "Prêmios publicados", "Prix publiés",
        "Veröffentlichte Preise", "Premi pubblicati", "公布的奖金",
    ),
    "left_by_earlier": (
        "Prizes left by the earlier deal", "Premios que dejó el acuerdo previo",
        "Prêmios deixados pelo acordo anterior", "Prix laissés par l'accord antérieur",
        "Preise aus dem früheren Deal", "Premi lasciati dall'accordo precedente",
        "此前协议留下的奖金",
    ),
    "after_save": (
        "Prizes after the save", "Premios tras el ajuste", "Prêmios após o ajuste",
        "Prix après ajustement", "Preise nach dem Save", "Premi dopo il save", "调整后的奖金",
    ),
    "pool": (
        "Prize money", "Total de premios", "Total de prêmios", "Total des prix", "Preisgeld",
        "Montepremi", "奖金总额",
    ),
    "save": (
        "Save for each unpaid place", "Para cada puesto sin premio",
        "Para cada posição sem prêmio", "Pour chaque place non payée", "Je unbezahltem Platz",
        "Per ogni posto non pagato", "每个无奖名次的保底",
    ),
    "left": (
        "Left to play for", "Queda en juego", "Fica em jogo", "Laissé en jeu", "Bleibt im Spiel",
        "Resta in gioco", "留作争夺",
    ),
    "left_first": (
        "Left for the winner", "En juego para el ganador", "Em jogo para o vencedor",
        "En jeu pour le vainqueur", "Im Spiel für den Sieger", "In gioco per il vincitore",
        "留给冠军",
    ),
    "left_second": (
        "Left for second", "En juego para el segundo", "Em jogo para o segundo",
        "En jeu pour le deuxième", "Im Spiel für Platz zwei", "In gioco per il secondo",
        "留给第二名",
    ),
    "left_third": (
        "Left for third", "En juego para el tercero", "Em jogo para o terceiro",
        "En jeu pour le troisième", "Im Spiel für Platz drei", "In gioco per il terzo",
        "留给第三名",
    ),
    "rounded": (
        "Rounded to", "Redondeado a", "Arredondado a", "Arrondi à", "Gerundet auf",
        "Arrotondato a", "取整单位",
    ),
    "cash_unit": (
        "Cash unit", "Unidad de pago", "Unidade de pagamento", "Unité de paiement",
        "Auszahlungseinheit", "Unità di pagamento", "现金单位",
    ),
    "tip": (
        "Tip taken off cash prizes", "Propina descontada", "Gorjeta descontada",
        "Pourboire déduit", "Abgezogenes Trinkgeld", "Mancia detratta", "从现金奖金中扣除的小费",
    ),
    "withholding": (
        "Withheld from cash prizes", "Retención", "Retenção", "Retenue", "Einbehalt", "Ritenuta",
        "从现金奖金中预扣",
    ),
    "seats": (
        "Seats in the prizes", "Entradas incluidas", "Vagas incluídas", "Tickets inclus",
        "Enthaltene Tickets", "Ticket inclusi", "奖金中的席位",
    ),
    "seats_in_play": (
        "Seats left to play for", "Entradas en juego", "Vagas em jogo", "Tickets en jeu",
        "Tickets im Spiel", "Ticket in gioco", "留作争夺的席位",
    ),
    "bounties": (
        "Bounties", "Recompensas", "Recompensas", "Primes", "Kopfgelder", "Taglie", "赏金",
    ),
    "rule_play-on": (
        "still in play", "siguen en juego", "continuam em jogo", "restent en jeu",
        "bleiben im Spiel", "restano in gioco", "继续争夺",
    ),
    "rule_keep": (
        "each keeps their own, any pool by chips", "cada uno la suya, el fondo por fichas",
        "cada um a sua, o fundo por fichas", "chacun la sienne, la cagnotte selon les jetons",
        "jeder sein eigenes, der Topf nach Chips", "a ognuno la sua, il fondo per fiches",
        "各自保留，赏金池按筹码分配",
    ),
    "rule_chips": (
        "split by chips", "según las fichas", "conforme as fichas", "selon les jetons",
        "nach Chips geteilt", "secondo le fiches", "按筹码分配",
    ),
    "rule_even": (
        "split equally", "a partes iguales", "em partes iguais", "à parts égales",
        "zu gleichen Teilen", "in parti uguali", "平均分配",
    ),
    "player": ("Player", "Jugador", "Jogador", "Joueur", "Spieler", "Giocatore", "选手"),
    "chips": ("Chips", "Fichas", "Fichas", "Jetons", "Chips", "Fiches", "筹码"),
    "guaranteed": (
        "Guaranteed now", "Garantizado", "Garantido", "Garanti", "Garantiert", "Garantito",
        "保证金额",
    ),
    "if_they_win": (
        "If they win", "Si gana", "Se vencer", "Si vainqueur", "Bei Sieg", "Se vince", "若夺冠",
    ),
    "seat": (
        "Takes a seat worth", "Toma entrada de", "Fica com vaga de", "Prend un ticket de",
        "Nimmt Ticket zu", "Prende ticket da", "获得席位价值",
    ),
    "seat_terms": (
        "A seat is part of its taker's amount, and if it is worth more they pay the difference",
        "La entrada es parte del importe de quien la toma; si vale más, paga la diferencia",
        "A vaga é parte do valor de quem fica com ela; se valer mais, paga a diferença",
        "Le ticket fait partie de la somme de son preneur, qui paie la différence s'il vaut plus",
        "Ein Ticket zählt zum Betrag des Spielers; ist es mehr wert, zahlt er die Differenz",
        "Il ticket è parte dell'importo di chi lo prende; se vale di più, paga la differenza",
        "席位计入获得者的金额；若席位价值更高，由其补足差额",
    ),
    "bounty": (
        "Bounty, on top", "Más recompensa", "Mais recompensa", "Prime en plus", "Plus Kopfgeld",
        "Taglia in più", "另加赏金",
    ),
    "earlier": (
        "Earlier deal, on top", "Más acuerdo previo", "Mais acordo anterior",
        "Plus accord antérieur", "Plus früherer Deal", "Più accordo precedente", "另加此前协议",
    ),
    "id": ("ID", "Documento", "Documento", "Pièce d'identité", "Ausweis", "Documento", "证件号"),
    "signature": ("Signature", "Firma", "Assinatura", "Signature", "Unterschrift", "Firma", "签名"),
    "total": ("Total", "Total", "Total", "Total", "Summe", "Totale", "合计"),
    "trophy": (
        "Trophy or seat", "Trofeo o entrada", "Troféu ou vaga", "Trophée ou ticket",
        "Pokal oder Ticket", "Trofeo o ticket", "奖杯或席位",
    ),
    "terms": (
        "Other terms", "Otras condiciones", "Outras condições", "Autres conditions",
        "Weitere Bedingungen", "Altre condizioni", "其他条款",
    ),
    "director": (
        "Tournament director", "Director del torneo", "Diretor do torneio", "Directeur du tournoi",
        "Turnierleitung", "Direttore del torneo", "赛事总监",
    ),
}
# fmt: on

_ENGLISH = {
    "not_ready": "NOT READY. ",
    "split_paste": " If a paste split the chips at commas, undo it and separate by Tab alone.",
    "confirm": "CONFIRM. <1> If that is meant, type <2> under Confirmation.",
    "ready": "READY to sign. <1> players share <2>. ",
    "with_locks": ", negotiated for <1>",
    "pays_in": "pays in ",
    "and_more": " and <1> more",
    "with_unit": ", rounded to <1>",
    "with_save": "; a save of <1>",
    "see_cashier": " The cash differs from Pay: see Cashier.",
    "built": " The prizes are from the Prizes page.",
    "confirmed": " Unusual, but confirmed.",
    "check_first": "Check first. ",
    "unconfirmed": "<1> Confirm it on the Deal page.",
    "not_to_sign": "DRAFT, not to be signed. ",
    "to_sign": "Checked and ready to sign.",
    "not_to_pay": "DRAFT, not to be paid. ",
    "to_pay": "Pay once the agreement is signed.",
    "cashier_note": (
        "Cash to pay is a player's whole amount on this sheet. The tip and withholding come off "
        "cash prize money alone, not off seats or bounties. An earlier deal is paid from its own "
        "sheet."
    ),
    "bounties_apart": " Still to pay leaves out the Bounty: pay that too, unless it was paid.",
    "since_deal": "Still to pay, if paid at the deal",
    "not_final": "DRAFT. ",
    "agreed": "Ready to sign. Check code <1>.",
    "balanced": "The results balance.",
    "balanced_so_far": "The results balance, with <1> still in play.",
    "ladder_wanted": "Type the entries and the buy-in to build a ladder.",
    "ladder_used": "The deal uses this ladder. Print this page to post it.",
    "ladder_unused": (
        "The deal does not use this ladder. To use it, clear the prizes and the Prize pool on the "
        "Deal page."
    ),
    "unallocated": "Unallocated",
    "overpaid": "Overpaid",
    "flag_tiny": "Very few chips",
    "flag_below": "Below last prize",
    "flag_above": "Above first prize",
    "flag_order": "Above a larger stack",
    "flag_above_on_a_win": "Above first prize if they win",
    **{f"{key}_letters": "".join(map(chr, codes.tolist())) for key, codes in ALPHABETS.items()},
}

PHRASES: dict[str, tuple[str, ...]] = _AGREEMENT | {key: (text,) for key, text in _ENGLISH.items()}
