"""Model-written sheets, in the ways that families keep scores. A line `== name` opens each.

Unless its name ends in a list of its games, a sheet is of Emma, Lucas and Chloé on 44, 74 and 46.
"""

import re

PLAYERS = ("Emma", "Lucas", "Chloé")
TOTALS = {"A": [44, 74, 46], "B": [88, 116, 124]}
ROWS = {
    "A": ["18;6;23", "3;21;12", "16;25;-3", "7;22;14"],
    "B": ["40;39;30", "19;58;39", "29;19;55"],
}

_SHEETS = """
== running totals of a finished game [B]
Emma;Lucas;Chloé
40;39;30
59;97;69
88;116;124
== running totals, repeated as the total
Manche;Emma;Lucas;Chloé
1;18;6;23
2;21;27;35
3;37;52;32
4;44;74;46
Total;44;74;46
== running totals, repeated with no label
Emma;Lucas;Chloé
18;6;23
21;27;35
37;52;32
44;74;46
44;74;46
== running totals, said in the title
Scores cumulés
Emma;Lucas;Chloé
18;6;23
21;27;35
37;52;32
44;74;46
== running totals down a template
Runde;Emma;Lucas;Chloé
1;18;6;23
2;21;27;35
3;37;52;32
4;44;74;46
5;44;74;46
6;44;74;46
== running totals with arrows [B]
Emma: 40 → 59 → 88
Lucas: 39 → 97 → 116
Chloé: 30 → 69 → 124
== running totals in a chat [B]
after round 1: Emma 40, Lucas 39, Chloé 30
after round 2: Emma 59, Lucas 97, Chloé 69
after round 3: Emma 88, Lucas 116, Chloé 124
== running totals, then ranks [B]
Emma,Lucas,Chloé
40,39,30
59,97,69
88,116,124
1,2,3
== running totals labelled as totals [B]
;Emma;Lucas;Chloé
Total 1;40;39;30
Total 2;59;97;69
Total 3;88;116;124
== score and total in a cell
Manche;Emma;Lucas;Chloé
1;18 (18);6 (6);23 (23)
2;3 (21);21 (27);12 (35)
3;16 (37);25 (52);-3 (32)
4;7 (44);11 (74);14 (46)
== total and score in a cell
Emma,Lucas,Chloé
18,6,23
21 (+3),27 (+21),35 (+12)
37 (+16),52 (+25),32 (-3)
44 (+7),74 (+22),46 (+14)
== score slash total
Ronde;Emma;Lucas;Chloé
1;18/18;6/6;23/23
2;3/21;21/27;12/35
3;16/37;25/52;-3/32
4;7/44;22/74;14/46
== score equals total
Emma	Lucas	Chloé
18	6	23
+3=21	+21=27	+12=35
+16=37	+25=52	-3=32
+7=44	+22=74	+14=46
== two-row heading with an unknown word beside the names
Kierros;Emma;;Lucas;;Chloé;
;Pisteet;Yht;Pisteet;Yht;Pisteet;Yht
1;18;18;6;6;23;23
2;3;21;21;27;12;35
3;16;37;25;52;-3;32
4;7;44;22;74;14;46
== two-row heading in German
;Emma;;Lucas;;Chloé;
Runde;Punkte;Gesamt;Punkte;Gesamt;Punkte;Gesamt
1;18;18;6;6;23;23
2;3;21;21;27;12;35
3;16;37;25;52;-3;32
4;7;44;22;74;14;46
5;;44;;74;;46
== two-row heading with the names twice
Round,Emma,Emma,Lucas,Lucas,Chloé,Chloé
,Round,Total,Round,Total,Round,Total
1,18,18,6,6,23,23
2,3,21,21,27,12,35
3,16,37,25,52,-3,32
4,7,44,22,74,14,46
== totals under no heading
Emma;;Lucas;;Chloé;
18;18;6;6;23;23
3;21;21;27;12;35
16;37;25;52;-3;32
7;44;22;74;14;46
== the same heading over each total
Ronde;Emma;Totaal;Lucas;Totaal;Chloé;Totaal
1;18;18;6;6;23;23
2;3;21;21;27;12;35
3;16;37;25;52;-3;32
4;7;44;22;74;14;46
== totals after all the scores
Round,Emma score,Lucas score,Chloé score,Emma total,Lucas total,Chloé total
1,18,6,23,18,6,23
2,3,21,12,21,27,35
3,16,25,-3,37,52,32
4,7,22,14,44,74,46
== a copy as running totals beside
;Scores;;;Cumul;;
Manche;Emma;Lucas;Chloé;Emma;Lucas;Chloé
1;18;6;23;18;6;23
2;3;21;12;21;27;35
3;16;25;-3;37;52;32
4;7;22;14;44;74;46
== ticks beside each player
;Emma;;Lucas;;Chloé;
Manche;Points;Fermé;Points;Fermé;Points;Fermé
1;18;;6;x;23;
2;3;x;21;;12;
3;16;;25;;-3;x
4;7;;11;x;14;
== computed columns
Runde;Emma;Lucas;Chloé;Summe;Bester;Schnitt;Abstand
1;18;6;23;47;6;15,7;17
2;3;21;12;36;3;12;18
3;16;25;-3;38;-3;12,7;28
4;7;22;14;43;7;14,3;15
Gesamt;44;74;46;164;44;54,7;30
== computed columns after a space
Round,Emma,Lucas,Chloé,,Min,Max
1,18,6,23,,6,23
2,3,21,12,,3,21
3,16,25,-3,,-3,25
4,7,22,14,,7,22
Total,44,74,46,,,
== a computed column first
Round,Best,Emma,Lucas,Chloé
1,6,18,6,23
2,3,3,21,12
3,-3,16,25,-3
4,7,7,22,14
== computed rows in Dutch
Ronde;Emma;Lucas;Chloé
1;18;6;23
2;3;21;12
3;16;25;-3
4;7;22;14
Totaal;44;74;46
Nog tot 100;56;26;54
Achterstand;0;30;2
Gemiddeld;11;18,5;11,5
Plaats;1e;3e;2e
== computed rows above
;Emma;Lucas;Chloé
Total;44;74;46
Reste;56;26;54
1;18;6;23
2;3;21;12
3;16;25;-3
4;7;22;14
== a template
SKYJO – Spielblock;;;;;;
;;;;;;
Runde;Emma;Lucas;Chloé;Spieler 4;Spieler 5;
1;18;6;23;;;
2;3;21;12;;;
3;16;25;-3;;;
4;7;22;14;;;
5;;;;;;
6;;;;;;
Summe;44;74;46;0;0;
Platz;3;5;4;1;1;
== a subtotal after every round
Emma Lucas Chloé
18 6 23
18 6 23
3 21 12
21 27 35
16 25 -3
37 52 32
7 22 14
44 74 46
== ruled subtotals
Emma   Lucas   Chloé
 18      6      23
 +3    +21     +12
---    ---     ---
 21     27      35
+16    +25      -3
---    ---     ---
 37     52      32
 +7    +22     +14
===    ===     ===
 44     74      46
== subtotals with a label
Runde;Emma;Lucas;Chloé
1;18;6;23
2;3;21;12
Stand;21;27;35
3;16;25;-3
Stand;37;52;32
4;7;22;14
Endstand;44;74;46
== a ranking below
Manche;Emma;Lucas;Chloé
1;18;6;23
2;3;21;12
3;16;25;-3
4;7;22;14

Classement
1;Emma;44
2;Chloé;46
3;Lucas;74
== a ranking below, with headings
Round,Emma,Lucas,Chloé
1,18,6,23
2,3,21,12
3,16,25,-3
4,7,22,14

Player,Total,Rank
Emma,44,1
Chloé,46,2
Lucas,74,3
== a panel of facts
Round,Emma,Lucas,Chloé,,,
1,18,6,23,,Winner,Emma
2,3,21,12,,Best round,-3
3,16,25,-3,,Rounds played,4
4,7,22,14,,,
== a panel on the left
Platz;Name;Punkte;;Runde;Emma;Lucas;Chloé
1;Emma;44;;1;18;6;23
2;Chloé;46;;2;3;21;12
3;Lucas;74;;3;16;25;-3
;;;;4;7;22;14
== a form
Timestamp,Email,Score [Emma],Score [Lucas],Score [Chloé],Who went out?
12/24/2026 9:02:11 PM,a@example.org,18,6,23,Lucas
12/24/2026 9:10:40 PM,a@example.org,3,21,12,Emma
12/24/2026 9:19:05 PM,a@example.org,16,25,-3,Chloé
12/24/2026 9:27:52 PM,a@example.org,7,11,14,Lucas
== a dealer is no finisher
Geber;Emma;Lucas;Chloé
Emma;18;6;23
Lucas;3;21;12
Chloé;16;25;-3
Emma;7;22;14
== rounds in words
;Emma;Lucas;Chloé
Première;18;6;23
Deuxième;3;21;12
Troisième;16;25;-3
Quatrième;7;22;14
Total;44;74;46
== one row a score, in German
Runde;Spieler;Punkte;Gesamt
1;Emma;18;18
1;Lucas;6;6
1;Chloé;23;23
2;Emma;3;21
2;Lucas;21;27
2;Chloé;12;35
3;Emma;16;37
3;Lucas;25;52
3;Chloé;-3;32
4;Emma;7;44
4;Lucas;22;74
4;Chloé;14;46
== one row a score, by player [B]
player,round,points,went out
Emma,1,40,no
Emma,2,19,yes
Emma,3,29,no
Lucas,1,39,no
Lucas,2,58,no
Lucas,3,19,no
Chloé,1,30,yes
Chloé,2,39,no
Chloé,3,55,no
== one row a score, two games [B A]
Date,Partie,Manche,Joueur,Score
24/12/2026,1,1,Emma,40
,,,Lucas,39
,,,Chloé,30
,,2,Emma,19
,,,Lucas,58
,,,Chloé,39
,,3,Emma,29
,,,Lucas,19
,,,Chloé,55
25/12/2026,2,1,Emma,18
,,,Lucas,6
,,,Chloé,23
,,2,Emma,3
,,,Lucas,21
,,,Chloé,12
,,3,Emma,16
,,,Lucas,25
,,,Chloé,-3
,,4,Emma,7
,,,Lucas,22
,,,Chloé,14
== one line a score, under each round [B]
Manche 1
Emma 40
Lucas 39
Chloé 30

Manche 2
Emma 19
Lucas 58
Chloé 39

Manche 3
Emma 29
Lucas 19
Chloé 55

Total
Emma 88
Lucas 116
Chloé 124
== each sends their own score [B]
[21:02] Emma: 40
[21:02] Lucas: 39
[21:03] Chloé: 30
[21:15] Emma: 19
[21:15] Chloé: 39
[21:16] Lucas: 58
[21:30] Lucas: 19
[21:30] Emma: 29
[21:31] Chloé: 55
== a note with a title
Skyjo du 24/12 chez Mamie
- Emma : 18, 3, 16, 7 = 44
- Lucas : 6, 21, 25, 22 = 74
- Chloé : 23, 12, -3, 14 = 46
Emma gagne !
== a note with no colon
Emma 18, 3, 16, 7
Lucas 6, 21, 25, 22
Chloé 23, 12, -3, 14
== a note with sums
Emma: 18 + 3 + 16 + 7 = 44
Lucas: 6 + 21 + 25 + 11x2 = 74
Chloé: 23 + 12 - 3 + 14 = 46
== a note with dashes
Emma - 18 - 3 - 16 - 7
Lucas - 6 - 21 - 25 - 22
Chloé - 23 - 12 - -3 - 14
== a note with tight slashes
Emma 18/3/16/7 (44)
Lucas 6/21/25/22 (74)
Chloé 23/12/-3/14 (46)
== a note with stars and totals
Emma 18 3* 16 7 total 44
Lucas 6* 21 25 11* total 74
Chloé 23 12 -3* 14 total 46
== a note with the total first
Emma (44): 18, 3, 16, 7
Lucas (74): 6, 21, 25, 22
Chloé (46): 23, 12, -3, 14
== a chat with stamps and talk
[24/12/2026, 21:02:11] Papa: Emma 18, Lucas 6, Chloé 23
[24/12/2026, 21:04:00] Mamie: on mange à 8 ou 9 ?
[24/12/2026, 21:10:40] Papa: Lucas 21, Emma 3, Chloe 12
[24/12/2026, 21:19:05] Papa: bon alors Emma 16, Lucas 25 et Chloé -3
[24/12/2026, 21:27:52] Papa: Emma 7, Lucas 11, Chloé 14 (Lucas a fermé)
== a chat from another phone
24.12.26, 21:02 - Oma: Runde 1: Emma: 18, Lucas: 6, Chloé: 23
24.12.26, 21:10 - Oma: Runde 2: Emma: 3, Lucas: 21, Chloé: 12
24.12.26, 21:19 - Oma: Runde 3: Emma: 16, Lucas: 25, Chloé: -3
24.12.26, 21:27 - Oma: Runde 4: Emma: 7, Lucas: 22, Chloé: 14
24.12.26, 21:28 - Oma: Gesamt: Emma 44, Lucas 74, Chloé 46
== a chat with initials
R1 Emma 18 Lucas 6 Chloé 23
R2 E 3 L 21 C 12
R3 E 16 L 25 C -3
R4 E 7 L 22 C 14
== a chat with the scores first
18 pour Emma, 6 pour Lucas, 23 pour Chloé
3 pour Emma, 21 pour Lucas, 12 pour Chloé
16 pour Emma, 25 pour Lucas, -3 pour Chloé
7 pour Emma, 22 pour Lucas, 14 pour Chloé
== a chat with units and senders
Dad: Emma 18 pts / Lucas 6 pts / Chloé 23 pts
Mum: Emma 3 pts / Lucas 21 pts / Chloé 12 pts
Dad: Emma 16 pts / Lucas 25 pts / Chloé -3 pts
Dad: Emma 7 pts / Lucas 22 pts (doubled) / Chloé 14 pts
== a chat with equal signs
1) Emma=18; Lucas=6; Chloé=23
2) Emma=3; Lucas=21; Chloé=12
3) Emma=16; Lucas=25; Chloé=-3
4) Emma=7; Lucas=22; Chloé=14
== numbered lines
Joueurs : Emma, Lucas et Chloé
1. 18 - 6 - 23
2. 3 - 21 - 12
3. 16 - 25 - -3
4. 7 - 22 - 14
Total : 44 - 74 - 46
== numbered lines in Dutch
Emma / Lucas / Chloé
Ronde 1: 18 / 6 / 23
Ronde 2: 3 / 21 / 12
Ronde 3: 16 / 25 / -3
Ronde 4: 7 / 22 / 14
Totaal: 44 / 74 / 46
== lined up, with a corner
Skyjo, 24 décembre 2026

Runde   Emma   Lucas   Chloé
1         18       6      23
2          3      21      12
3         16      25      -3
4          7      22      14
Summe     44      74      46
== lined up, with no corner
          Emma  Lucas  Chloé
Manche 1   18     6     23
Manche 2    3    21     12
Manche 3   16    25     -3
Manche 4    7    22     14
Total      44    74     46
== lined up, players down
        R1  R2  R3  R4  Total
Emma    18   3  16   7     44
Lucas    6  21  25  22     74
Chloé   23  12  -3  14     46
== lined up with tabs
Emma		Lucas	Chloé
18		6		23
3		21		12
16	25		-3
7		22		14
== lists with totals [B]
Emma:
40
19
29
= 88
Lucas:
39
58
19
= 116
Chloé:
30
39
55
= 124
== lists with bullets [B]
Emma
- 40
- 19
- 29

Lucas
- 39
- 58
- 19

Chloé
- 30
- 39
- 55
== Markdown, players down
## Skyjo

| Player | R1 | R2 | R3 | R4 | **Total** |
|:--|--:|--:|--:|--:|--:|
| **Emma** | 18 | 3 | 16 | 7 | **44** |
| Lucas | 6 | 21 | 25 | 22 | **74** |
| Chloé | 23 | 12 | −3 | 14 | **46** |
== the terminal's own table
Skyjo

Round  Emma   Lucas   Chloé
----------------------------
1        18       6*     23
2         3*     21      12
3        16      25      −3*
4         7      22*     14
----------------------------
Total    44      74      46
Rank      1       3       2

* finished the round
Round 4. Lucas finished without beating Emma, so the score is doubled: 11 × 2 = 22.
== games with titles [B A]
Samedi
Emma;Lucas;Chloé
@B
88;116;124

Dimanche
Emma;Lucas;Chloé
@A
44;74;46
== games with only a blank row [B A]
Emma;Lucas;Chloé
@B

@A
== games with only a total between [B A]
;Emma;Lucas;Chloé
@;B
Total;88;116;124
@;A
Total;44;74;46
== games with titles and one heading [A B]
Emma;Lucas;Chloé
Game 1
@A
Game 2
@B
== games with German titles [A B]
Emma;Lucas;Chloé
Spiel 1
@A
Spiel 2
@B
== games in a column [A B]
Spiel;Runde;Emma;Lucas;Chloé
1;1;18;6;23
1;2;3;21;12
1;3;16;25;-3
1;4;7;22;14
2;1;40;39;30
2;2;19;58;39
2;3;29;19;55
== games by date [B A]
Date;Emma;Lucas;Chloé
@2026-12-24;B
@2026-12-25;A
== games side by side [B A]
Partie 1;;;;;Partie 2;;;
Manche;Emma;Lucas;Chloé;;Manche;Emma;Lucas;Chloé
1;40;39;30;;1;18;6;23
2;19;58;39;;2;3;21;12
3;29;19;55;;3;16;25;-3
;;;;;4;7;22;14
Total;88;116;124;;Total;44;74;46
== games in a note [B A]
Partie 1
Emma: 40 19 29
Lucas: 39 58 19
Chloé: 30 39 55

Partie 2
Emma: 18 3 16 7
Lucas: 6 21 25 22
Chloé: 23 12 -3 14
== games with players down [B A]
Name,1,2,3,Total
Emma,40,19,29,88
Lucas,39,58,19,116
Chloé,30,39,55,124

Name,1,2,3,4,Total
Emma,18,3,16,7,44
Lucas,6,21,25,22,74
Chloé,23,12,-3,14,46
== games in a chat [B A]
Emma 40, Lucas 39, Chloé 30
Emma 19, Lucas 58, Chloé 39
Emma 29, Lucas 19, Chloé 55
Revanche !
Emma 18, Lucas 6, Chloé 23
Emma 3, Lucas 21, Chloé 12
Emma 16, Lucas 25, Chloé -3
Emma 7, Lucas 22, Chloé 14
== subtotals under numbered rounds [B]
Round,Emma,Lucas,Chloé
1,40,39,30
,40,39,30
2,19,58,39
,59,97,69
3,29,19,55
,88,116,124
== a ranking that touches the scores
Manche;Emma;Lucas;Chloé;Classement;Points
1;18;6;23;Emma;44
2;3;21;12;Chloé;46
3;16;25;-3;Lucas;74
4;7;22;14;;
== durations [B]
Emma;Lucas;Chloé;Dauer
40;39;30;12 min
19;58;39;9 min
29;19;55;14 min
== players down, in a Dutch template
Naam;Ronde 1;Ronde 2;Ronde 3;Ronde 4;Ronde 5;Totaal;Plaats
Emma;18;3;16;7;;44;1
Lucas;6;21;25;22;;74;3
Chloé;23;12;-3;14;;46;2
Speler 4;;;;;;0;
== players down, after their ranks
Rang;Joueur;M1;M2;M3;M4;Total
1;Emma;18;3;16;7;44
3;Lucas;6;21;25;22;74
2;Chloé;23;12;-3;14;46
== a line under each name
Emma
18, 3, 16, 7
Lucas
6, 21, 25, 22
Chloé
23, 12, -3, 14
== names and scores in turn [B]
Emma,40,Lucas,39,Chloé,30
Emma,19,Lucas,58,Chloé,39
Emma,29,Lucas,19,Chloé,55
== games with a blank row after an unfinished one [A B]
Emma;Lucas;Chloé
@A

@B
== games and a grand total [B A]
;Emma;Lucas;Chloé
@;B
Total;88;116;124
@;A
Total;44;74;46
Total général;132;190;170
== a constant and a count [B]
Emma;Lucas;Chloé;Ziel;Nummer
40;39;30;100;1
19;58;39;100;2
29;19;55;100;3
== ranks and totals after the scores [B]
Emma;Lucas;Chloé;Σ E;Σ L;Σ C;Emma rank;Lucas rank;Chloé rank
40;39;30;40;39;30;3;2;1
19;58;39;59;97;69;1;3;2
29;19;55;88;116;124;2;1;3
== a star on the winner's total
Emma;Lucas;Chloé
@A
44*;74;46
== subtotals of two rounds each
Emma;Lucas;Chloé
18;6;23
3;21;12
21;27;35
16;25;-3
7;22;14
23;47;11
44;74;46
== a chat with signs in words
Emma 18, Lucas 6, Chloé 23
Emma 3, Lucas 21, Chloé 12
Emma 16, Lucas 25, Chloé moins 3
Emma 7, Lucas 11 doublé, Chloé 14
== a chat with a spaced minus
Emma 18, Lucas 6, Chloé 23
Emma 3, Lucas 21, Chloé 12
Emma 16, Lucas 25, Chloé - 3
Emma 7, Lucas 11x2=22, Chloé 14
== sums with brackets
Emma 18+3+16+7 = 44
Lucas 6+21+25+(11x2) = 74
Chloé 23+12+(-3)+14 = 46
== games of running totals [B B]
Emma;Lucas;Chloé
40;39;30
59;97;69
88;116;124

20;30;40
50;70;90
88;116;124
"""

_DOUBLINGS = [
    *("11 (22)", "22 (11)", "22 (x2)", "11 (x2)", "22 (doublé)", "22 doubled", "11+11", "2x11"),
    *("11*2", "11 → 22", "11 (x2) = 22", "22 (11+11)", "11 (fermé)", "22 (verdoppelt)", "11 ✓"),
]


def _expanded(text):
    """A line such as `@A` stands for that game's rows, each after the text between the two."""
    return re.sub(
        r"@(.*)([AB])$", lambda m: "\n".join(m[1] + r for r in ROWS[m[2]]), text, flags=re.M
    )


def _games(name):
    return [TOTALS[game] for game in (re.findall(r"\[(.*)\]", name) or ["A"])[0].split()]


_parts = re.split(r"^== (.*)\n", _SHEETS, flags=re.MULTILINE)[1:]
FAMILY_SHEETS = {
    name: (_expanded(text), _games(name))
    for name, text in zip(_parts[::2], _parts[1::2], strict=True)
} | {
    f"a doubling written {cell}": (
        _expanded("Emma;Lucas;Chloé\n@A\n").replace("22", cell),
        [TOTALS["A"]],
    )
    for cell in _DOUBLINGS
}
"""Each sheet's text, and the totals of each of its games."""
