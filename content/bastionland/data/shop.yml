rules:
  shop:
    stock: 3
    price: &price d6×30
    lowest_percent: 50
    piece_worth: 1000
    cha_armour: &woollens 3

figures:
  haggle-step: {label: "Each round of haggling takes off (%)", value: 25, mark: house, note: haggling}

tables:
  hats:
    title: Chiotesta hats
    source: Dedicated Followers of Fashion
    dice: d20
    columns: [Basic Form, Detail]
    roll: each
    notes: [hat-dice]
    rows:
      1: [Tricorne, Magpie Feathers]
      2: [Top, Gold Leaf]
      3: [Bowler, Taxidermied Mice]
      4: [Flat, Roses]
      5: [Stetson, Stained Glass]
      6: [Fedora, Spider Webs]
      7: [Balaclava, Pinned Butterflies]
      8: [Tiara, Dangling Beads]
      9: [Veil, Silverwear]
      10: [Bearskin, Electric Lights]
      11: [Fez, Exceptionally Wide Brim]
      12: [Bonnet, Exceptionally Tall]
      13: [Turban, Human Bones]
      14: [Nightcap, Meteoric Rocks]
      15: [Beret, Crystals]
      16: [Helmet, Horse Hair]
      17: [Fascinator, Bonsai Tree]
      18: [Peaked, Clockwork]
      19: [Sombrero, Candles]
      20: [Pointed, Coral]

generators:
  hat:
    title: A hat and its price
    source: Dedicated Followers of Fashion
    steps:
      style: {table: hats, label: Hat}
      price: *price
    text: "{style}, £{price}"

catalogs:
  foundation-wear:
    title: Excelador Foundational Wear
    source: Dedicated Followers of Fashion
    deck: gear
    fields:
      price: {label: Price (£), type: number}
      armour: {label: Armour against CHA loss, type: number}
    entries:
      - {name: Excelador in stovepipe grey, price: 79, armour: *woollens, text: &first You declare your action before any player who is not wearing a set.}
      - {name: Excelador in colours, price: 119, armour: *woollens, text: *first}
  suit-pieces:
    title: The nine pieces
    source: Dedicated Followers of Fashion
    layout: cards
    deck: gear
    fields:
      holder: Where
    entries:
      - name: Vest
        holder: Alaine Crevatte
        text: A superb waistcoat of deep blue silk, with three linings of felt. Alaine admits to owning it only to a friend.
      - name: Shirt
        holder: The Silken Glove
        text: Aggilette Bracer runs this smart bar, which also stages fashion shows. The Shirt stays in its vault.
      - name: Collar
        holder: Brockman Gaiter
        text: Gaiter preaches the Machinist creed, and makes no secret of what is round his neck.
      - name: Jacket
        holder: Gale Galloon
        text: She sells door to door, and times are hard. She won the Jacket at an Exhumauction.
      - name: Coat
        holder: The Museum of Clothed Statues
        text: The museum dresses antique sculpture in celebrated clothes, and guards it very well. A wingless, broken angel wears the Coat.
        notes: [coat]
      - name: Trousers
        holder: Seymora Flounce
        text: She hoards curiosities, and has sent a host of bungling servants after the rest of the suit.
      - name: Sporran
        holder: Epaula Tette
        text: Once Alaine's partner, now his enemy. Her own shop failed years ago, but she still drops by in the Sporran to needle him.
      - name: Sash
        holder: The grave of the Tailor's Daughter
        text: It never left her coffin. The whole cemetery has since subsided far into the Underground.
      - name: Scarf
        holder: The Living Stars, perhaps
        text: >-
          It was Alaine's until he took a day off, which he has not done since. His assistant sold it to a woman too tall
          for the door, with eyes of liquid gold and a voice like a low song, and retired on her tip.

summaries:
  hats:
    title: A Chiotesta hat
    source: Dedicated Followers of Fashion
    text: |
      People who meet you in it never forget the hat. Take it off, and they need reminding who you are.

      Alaine has {{ rules.shop.stock }} at a time, at £{{ rules.shop.price }} each. Seem bored, and he comes down
      as far as {{ rules.shop.lowest_percent }}% of the price.

notes:
  hat-dice:
    mark: ruling
    title: Two dice for a hat
    source: Dedicated Followers of Fashion
    text: The post asks for two twenty-sided dice. One goes to each column; they are not added. Its hat price has no currency, and we read pounds.
  haggling:
    mark: house
    title: How fast Alaine gives way
    source: Dedicated Followers of Fashion
    text: The post gives his lowest price, but no steps on the way to it. The step is a house value, and prices round up to the pound.
  coat:
    mark: ruling
    title: What the angel wears
    source: Dedicated Followers of Fashion
    text: The Coat's entry slips once into calling it the jacket. Gale Galloon has the Jacket, so the statue wears the Coat.
