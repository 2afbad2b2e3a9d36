start:
  players: 2
  moves: tomato-2 bridge move duel2 bridge elixir2 duel1 glove elixir4 duel3
steps:
  - say:
      en: "These vampires live on ketchup. The Great Tomato is in one of five towers, and whoever takes it wins. You are Red: pick a coffin."
      it: "Questi vampiri campano di ketchup. Vince chi prende il Grande Pomodoro, nascosto in una delle cinque torri. Sei il Rosso: scegli una bara."
    light: 180,36,200,68
    play: s2 s4
  - say:
      en: "Walk up to three steps: the first is free, and the others cost a bottle of ketchup each. Take all three. Where you stop, fate gives or takes something."
      it: "Hai fino a tre passi: il primo è gratis, gli altri costano una bottiglietta l’uno. Falli tutti. Dove ti fermi, il destino ti dà o ti toglie qualcosa."
    play: 5 bottles+2 6 cards+1 elixir3
    teaches: [movement, paying]
  - say:
      en: Stop on a rival, and you duel with a die each. Attack Blue, and add your duel card to the throw.
      it: Se ti fermi su un rivale si duella, con un dado a testa. Attacca il Blu, e somma al lancio la tua carta duello.
    play: 6 duel2 duel1 3+1
    teaches: [duels, dice]
  - say:
      en: You win two of Blue’s bottles, and a card. Take the velvet glove, then drive Blue back.
      it: Vinci due bottigliette del Blu e una carta. Prendi il guanto di velluto, poi ricaccia indietro il Blu.
    play: take-glove move 3 bottles-2 8 bottles+3
    teaches: [capture]
  - say:
      en: "Before walking you may play up to three magic cards. The glove steals one from a rival: take Blue’s bridge."
      it: "Prima di muovere puoi giocare fino a tre carte magiche. Il guanto ne ruba una a un rivale: prendi il ponte del Blu."
    play: glove-2-bridge
    teaches: [cards, stealing]
  - say:
      en: Lay a bridge over the gorge, and play the boot card for three more free steps. Then race across.
      it: Getta un ponte sulla gola, e gioca la carta con lo stivale per altri tre passi gratis. Poi corri dall’altra parte.
    play: bridge-west move 25 cards+2 elixir4 duel1 13 bottles+1
    teaches: [board-manipulation]
  - say:
      en: "The castle charges a toll of up to 7 bottles. Restock instead of walking: the dice buy bottles or cards. Take only bottles."
      it: "Il castello chiede un tributo, fino a 7 bottigliette. Fermati a fare rifornimento: i dadi danno bottigliette o carte. Lascia le carte."
    play: restock 2+2 cards-0 14 discard-elixir2
  - say:
      en: Bridge the moat, and walk into the courtyard. The dice set the toll, and then you open a tower. Try the fourth.
      it: "Getta un ponte sul fossato ed entra nel cortile. I dadi fissano il tributo, poi apri una torre: prova la quarta."
    play: bridge-moat court 2+1 tower-4
    then:
      en: An onion! That means prison, as does a toll that you cannot pay. But the onion earns you a magic card every turn.
      it: Una cipolla! Si va in prigione, come quando non puoi pagare il tributo. Ma la cipolla ti frutta una carta magica a ogni turno.
    teaches: [sending-back]
  - jump: 22 bottles+2 elixir3
    say:
      en: An elixir turns into bottles. Drink the bigger one, pay the 4-bottle bribe to get out, and walk to the violet moon.
      it: Un elisir si trasforma in bottigliette. Bevi il più grande, corrompi il carceriere con 4 bottigliette e vai alla luna viola.
    play: elixir4 bribe 28 flight
  - say:
      en: Fate sends the flying vampire! You may fly to another moon, and peep into a tower. Do not fly, but look into the second.
      it: Ecco il vampiro volante! Puoi volare su un’altra luna, e sbirciare in una torre. Non volare, ma guarda nella seconda.
    play: stay tower-2 restock 2+1 cards-0 duel2
    teaches: [hidden-information]
  - say:
      en: Only you know where the tomato is. Go and get it, and mind the toll.
      it: Solo tu sai dov’è il pomodoro. Vai a prenderlo, e occhio al tributo.
    play: elixir3 court 2+2 tower-2
    also:
      - court 2+2 elixir3 tower-2
      - restock 2+2 cards-0 restock 1+0 duel3 court 2+2 tower-2
      - restock 2+2 cards-0 restock 1+0 duel3 elixir3 court 2+2 tower-2
      - elixir3 restock 2+2 cards-0 restock 1+0 duel3 court 2+2 tower-2
    wrong:
      en: A tower is opened from the courtyard, over the moat. If bottles run short, you still have an elixir.
      it: Le torri si aprono dal cortile, oltre il fossato. Se le bottigliette non bastano, hai ancora un elisir.
    then:
      en: "The Great Tomato is yours, and so is the game. Keep bottles for the toll, and a bridge for the moat: rivals can move the one you laid."
      it: "Il Grande Pomodoro è tuo, e la partita anche. Tieni bottigliette per il tributo e un ponte di scorta: i rivali possono spostare quello sul fossato."
