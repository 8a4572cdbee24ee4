# How the search reads this language. Case, accents and word endings do not count.
#   stemmer: one of @orama/stemmers, or nothing.
#   ignored: small words, which count for little.
#   weak: question words, and words that nearly every rule has.
#   numbers: each number, then the words for it.
#   synonyms: on each line, words and phrases that mean the same at the table. 1..9 is a range.
#     The first lines group the numbers that are alike in a question: players, cards, scores, totals.
stemmer: dutch
ignored: >
  de het een t n s m z zn van te aan bij is ben bent zijn was waren wordt worden werd en of maar ik we wij
  je jij jou u hij zij ze hem haar hun ons onze mijn jouw jullie me mij dat dit die deze er daar hier dan
  als dus toch even eens ook zou zouden zal heb hebt heeft hebben had hadden in op voor met om naar
  nou nu wel men zich al
  mama papa oma opa broer zus vrouw oom tante
weak: >
  wat wanneer waar welke welk wie waarom hoe hoeveel kan kun kunt kunnen mag mogen gebeurt skyjo kaart kaarten
  spel spelen speel speelt regel regels speler iemand niet geen nog altijd nooit alleen weer opnieuw
  eigenlijk echt doen doe doet gaat gaan ga moet moeten krijg krijgt krijgen alle alles weten goed na tot
  werkt zit zitten ligt liggen leg legt leggen meer uit
numbers: >
  0 nul nullen, 2 twee, 3 drie drieën, 4 vier vieren, 5 vijf vijven, 6 zes zessen, 7 zeven zevens zevenen,
  8 acht achten, 9 negen negens negenen, 10 tien tienen, 11 elf elven, 12 twaalf twaalven, 13 dertien,
  15 vijftien, 20 twintig, 50 vijftig, 100 honderd
synonyms: |
  3..8
  9..12
  13..94
  5..94
  95..140
  allebei, beide, beiden, ook
  pakstapel, trekstapel, stok, pot, gesloten stapel, dichte stapel, gedekte stapel, afneemstapel, koopstapel
  doos, pak kaarten, set
  aflegstapel, aflegkaart, open stapel, weggooistapel, weglegstapel, afgelegde kaart
  afleggen, afleg, aflegt, afgelegd, weggooien, weggooi, weggooit, weggegooid, gooi, weigeren, niet wil, niet wilt, niet willen
  pakken, pak, pakt, gepakt, gepakte, trekken, trek, trekt, getrokken, rapen
  nemen, neem, neemt, genomen, pakken, pak
  terugleggen, terug leggen, teruggooien, terug gooien
  terugnemen, terug nemen, terugpakken, terug pakken, ongedaan maken, bedenken
  ruilen, ruil, ruilt, geruild, omruilen, vervangen, vervang, wisselen, omwisselen, verwisselen
  herschikken, verplaatsen, verschuiven, verleggen
  omdraaien, omdraai, omdraait, omgedraaid, draai, draait, draaien, openleggen, openlegt, opendraaien, omkeren
  open, zichtbaar, al omgedraaid
  gesloten, dicht, dichte, gedekt, verborgen, blind, ongezien
  gluren, bekijken, kijken, spieken, zien, gezien
  uitgaan, uitga, uitgaat, uitging, uitgegaan, ging uit, gaat uit, ga uit, gaan uit, is uit, ben uit, uit bent, uit is, uitmaken, uitkomen, beëindigen, beëindigt, beëindigd, afsluiten, sluiten, als eerste klaar
  einde, eind, eindigt, voorbij, afgelopen, stopt, klaar
  einde van de ronde, eind van de ronde, ronde voorbij, ronde afgelopen, ronde eindigt, eindigt een ronde, eindigt de ronde, laatste omdraaien
  einde van het spel, eind van het spel, spel voorbij, spel afgelopen, spel eindigt, eindigt het spel, stopt het spel
  laatste beurt, nog een beurt, nog één beurt, nog een keer, extra beurt, laatste rondje
  beurt, zet
  ronde, speelronde, rondje
  spel, potje, partij
  beginnen, begint, begin, starten, start, startspeler, als eerste
  volgende ronde, tweede ronde, ronde twee, ronde 2, 2e ronde, nieuwe ronde
  gelijkspel, gelijke stand, gelijkstand, gelijk staan, staan gelijk, evenveel, even veel, gelijke score, dezelfde score, hetzelfde totaal, dezelfde som, gelijke som, gelijke punten, hetzelfde aantal punten, ex aequo
  gelijk, gelijke, dezelfde, hetzelfde, zelfde, identiek
  drie gelijke, drie dezelfde, 3 gelijke, 3 dezelfde, drie keer, 3 keer, 3x, setje, trio
  kolom, verticaal, verticale rij, verticaal rijtje, onder elkaar, boven elkaar
  rij, horizontaal, horizontale rij, naast elkaar, rijtje
  straatje, straat, reeks, opeenvolgend, oplopend, 1 2 3
  weghalen, weg, weggehaald, wegleggen, verwijderen, wegspelen, opruimen, verdwijnen
  houden, houd, hou, bewaren, laten liggen, blijven liggen
  verdubbelen, verdubbeld, verdubbelt, verdubbeling, dubbel, dubbele, x2, 2x, keer twee, keer 2, maal twee, straf, strafpunten
  negatief, negatieve, −17..−3, min, minpunten, onder nul, onder de nul, onder 0, minder dan nul, 0 of minder, nul of minder
  −2, min 2, min twee
  −1, min 1, min één
  meer dan acht, meer dan 8, 9 spelers, 10 spelers, 11 spelers, 12 spelers, 9 personen, 10 personen, 12 personen, negen spelers, tien spelers, negenen, tienen, grote groep
  twee spelers, 2 spelers, twee personen, 2 personen, tweeën, tweetjes
  speler, persoon, personen, mensen
  score, punten, rondescore
  totaal, totalen, totaalscore, eindscore, eindstand, tussenstand
  tellen, tel, telt, geteld, optellen, opgeteld, uitrekenen, berekenen, puntentelling, telling
  winnen, win, wint, winnaar, gewonnen, winst
  verliezen, verlies, verliest, verliezer, verloren
  laagste, laagst, minste, minst, lager, laag, minimum, minimaal
  hoogste, hoogst, meeste, hoger, hoog, maximum, maximaal
  bereiken, bereikt, halen, haalt, overschrijden, boven de, over de
  precies, exact
  verplicht, verplichting, hoeft, optioneel
  passen, overslaan, niets doen
  leeg, op is, is op, opraakt, raakt op, geen kaarten meer
  schudden, schud, husselen
  delen, gedeeld, uitdelen, ronddelen
  voorbereiding, klaarzetten, klaarleggen, opstelling, opzetten, neerleggen
  raster, speelveld, veld, tableau
  doel, bedoeling
  hoe speel je, hoe werkt skyjo, hoe gaat het spel, hoe werkt het spel, speluitleg, uitleg
  hoelang, hoe lang, duurt, speelduur, minuten
  leeftijd, hoe oud, jaar oud, vanaf hoeveel jaar
  kinderen, kind, junior, kleuter
  kort, korter, snel, sneller
  huisregel, variant, variatie, eigen regel
  per ongeluk, vergissing, fout, foutje, verkeerd, verkeerde, oeps, ongelukje
  vergeten, vergat, over het hoofd, te laat, niet gezien, gemist
  voor zijn beurt, voor haar beurt, voor mijn beurt, voor je beurt, niet aan de beurt, verkeerde volgorde, te vroeg
  verbeteren, corrigeren, herstellen, aanpassen
  uitstellen, rekken, wachten
  roepen, zeggen, melden, aankondigen
  bonus, beloning, bonuspunten
  met de klok mee, richting, tegen de klok in, welke kant
  gewoon, gewone, normaal, normale, klassiek, origineel, standaard
  verschil, anders, versus, vs, vergelijken
  uitspraak, uitspreken, spreek
  naam, betekent, betekenis
  reiseditie, reisversie, reisspel, voyage, pocket, mini
  ster, sterren, sterkaart, joker
  overgebleven, ongebruikt, ongebruikte, niet gebruikt, overhouden
  blanco, wit, witte
  handleiding, gebruiksaanwijzing, boekje, regelboekje
  printen, afdrukken, uitprinten, pdf, downloaden, papier
  scoreblad, scoreblok, scoreformulier, scorekaart, scorelijst, puntenblad
  spelhulp, spiekbriefje, overzichtskaart, één blad
  puntenteller, score bijhouden, punten bijhouden, teller, app, scorebord, rekenmachine
  offline, zonder internet, geen internet, geen bereik, wifi, installeren
  strategie, tips, tactiek, trucs, beste manier, beter worden
  computer, bot, online, solo, in je eentje
  oefenen, oefenronde, trainen
  bedacht, bedenker, uitgevonden, ontwerper, auteur, maker
  hoeveel spelers, aantal spelers, hoeveel personen, hoeveel mensen, 3 spelers, 4 spelers, 5 spelers, 6 spelers, 7 spelers, 8 spelers
  per speler, elke speler, per persoon, iedereen, ieder
  alle kaarten open, alles open, geen gesloten kaart, alles omgedraaid, alle kaarten omgedraaid, laatste kaart
  hoeveel rondes, aantal rondes
  grens, limiet, puntengrens, tot hoeveel
  stelen, dief, afpakken
  aanvullen, opvullen, nieuwe kaarten
  niet de laagste, niet het laagst, niet de minste, minder punten, heeft minder, verslagen
  waard, waarde
  te veel, teveel, extra, in plaats van
  tegenstander, andere speler, iemand anders, medespeler, buurman
  telefoon, mobiel, gsm, smartphone, iphone, tablet, toestel, apparaat
  invullen, ingevuld, invoeren, ingevoerd, intypen, typen, typ, intoetsen, noteren
