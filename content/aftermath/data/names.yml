# The four styles are the book's. These lists are our own, and the biblical names are the Old Testament's.
rules:
  names:
    styles:
      biblical: Biblical
      tribal: Tribal
      honorific: Honorific
      drift: Lingual drift
      serial: Lingual drift, for a Bot
    # Each part of a name comes from the next list.
    biblical:
      - [Abiathar, Abishag, Achsah, Adaiah, Ahinoam, Amaziah, Asenath, Athaliah, Azubah, Barzillai, Bezalel, Bilhah, Eliakim,
         Elkanah, Ephah, Gedaliah, Gershom, Habakkuk, Haggith, Hamutal, Hephzibah, Hilkiah, Huldah, Ichabod, Ithamar, Jabez, Jael,
         Jecoliah, Jemimah, Jephthah, Jerusha, Jochebed, Keturah, Keziah, Lamech, Mahalath, Malachi, Mehetabel, Meshach, Milcah,
         Nehushta, Obadiah, Orpah, Othniel, Peleg, Peninnah, Phinehas, Rizpah, Shamgar, Shiphrah, Tirzah, Tubal, Uzziah, Vashti,
         Zadok, Zeruiah, Zillah, Zimri, Zipporah, Zophar]
    tribal:
      - [Ash, Bitter, Broken, Cold, Dust, Far, Glass, Grey, Hollow, Laughing, Little, Long, Quiet, Red, Rust, Salt, Singing,
         Sleeping, Storm, Swift, Thorn, Two, Walking, Winter]
      - [Antler, Bough, Cloud, Creek, Crow, Dawn, Ember, Feather, Fern, Hill, Moon, Moth, Rain, Reed, River, Root, Shadow,
         Smoke, Star, Stone, Sun, Track, Water, Wind]
    honorific:
      - [Axle, Blood, Bunker, Chain, Chrome, Crater, Diesel, Doom, Gear, Ghost, Grave, Gut, Iron, Jaw, Rad, Rat, Road, Scrap,
         Spine, Tank, Thunder, Tower, Wire, Wreck]
      - [Baron, Biter, Boss, Breaker, Burner, Chewer, Crusher, Drinker, Duchess, Eater, Hauler, Howler, King, Mangler, Queen,
         Reaper, Render, Ripper, Runner, Splitter, Stomper, Tamer, Twister, Warden]
    modern:
      - [Alexander, Amanda, Anthony, Barbara, Benjamin, Carlos, Catherine, Christopher, Deborah, Dmitri, Elizabeth, Fatima,
         Gregory, Hannah, Isabel, Jacob, Jennifer, Jessica, Kimberly, Lucas, Margaret, Matthew, Mohammed, Natalie, Nicholas,
         Oliver, Patricia, Priya, Rebecca, Richard, Samantha, Stephen, Theresa, Thomas, Veronica, William]
      - [Adams, Baker, Carter, Chen, Cooper, Diaz, Fisher, Garcia, Harris, Kelly, Khan, Kowalski, Lopez, Miller, Murphy,
         Nguyen, Okafor, Patel, Rossi, Sato, Silva, Turner, Walker, Young]
    # What centuries of mumbling do to a spelling.
    shifts: {ch: k, ph: f, th: d, ck: k, c: k, er: a, ia: ya, j: y, w: v, s: z, x: ks, ll: l, y: ee, i: y, o: u, e: i, a: o}
    digits: {A: "4", B: "8", E: "3", G: "6", I: "1", O: "0", S: "5", T: "7"}
