type Row = [name: string, material: string, tags: string, features: string, ...paragraphs: string[]];

// prettier-ignore
const ROWS: Record<string, Row> = {
  "SND-101": ["Kavis Bistro Chair", "Steam-bent solid wood, natural cane", "bistro, cane, wooden, café",
    "One-piece steam-bent back; Replaceable cane seat; Water-based matt lacquer; Felt glides that spare the floor",
    "A steam-bent beech frame with a cane seat. Light enough to lift with one hand, and sturdy enough for the busiest service.",
    "A hoop between the legs keeps the frame tight, however often it is pulled out and pushed in. The seat is a separate part, so a worn one can be replaced on site."],
  "SND-102": ["Sazlık Spindle-Back Chair", "Solid wood, matt lacquer", "wooden, restaurant, café, classic",
    "Shaped solid seat; Glued mortise-and-tenon joints; Stain-resistant matt lacquer; Stretchers between the legs",
    "A solid chair whose slender spindles and carved seat make it comfortable without a cushion.",
    "With no upholstery, it wipes clean in seconds. It was designed for breakfast rooms, and for restaurants whose tables turn all day."],
  "SND-103": ["Sedef Upholstered Chair", "Woven fabric, moulded foam, solid oak legs", "upholstered, restaurant, hotel, with arms",
    "Moulded foam that keeps its shape; Stain-resistant woven fabric; Low arms that tuck under the table; Tapered solid oak legs",
    "Back and arms in one embracing curve, upholstered for long dinners.",
    "The moulded foam holds its shape for years. The low arms tuck under the table and leave the aisle clear."],
  "SND-104": ["Dizi Stacking Chair", "Powder-coated steel tube, oak-veneered plywood", "metal, café, meeting, canteen",
    "Stacks eight high; Scratch-resistant powder coating; Stacking buffers under the seat; Quiet plastic glides",
    "A steel frame and an oak seat, stacking eight high. A room is cleared in minutes.",
    "Buffers under the seat protect the wood as it stacks. It suits cafés, canteens and meeting rooms that are often rearranged."],
  "MSA-201": ["Hale Marble Table", "White marble, fluted solid wood, brushed brass", "marble, round, restaurant, hotel",
    "2 cm natural marble; Sealed against stains; Weighted brass base; Seats four",
    "A natural marble top on a fluted wooden column. Four can sit round it with no legs in the way.",
    "Every top has its own veining, and is sealed against coffee and wine. The weighted brass base keeps it perfectly steady."],
  "MSA-202": ["Köşe Café Table", "Solid wood top, powder-coated cast base, brass detail", "wooden, square, café, bistro",
    "3 cm solid top; Adjustable feet; Joins side by side; Heat-resistant lacquer",
    "A square café table for two. Push several together for a long table.",
    "The central cast base leaves room for knees, and adjustable feet keep it steady on old stone and tiles."],
  "MSA-203": ["Harman Dining Table", "Solid wood, matt lacquer", "wooden, banquet, restaurant, meeting",
    "Seats eight; Steel battens under the top; Removable tapered legs; A surface that can be sanded and refinished",
    "A solid dining table with softened corners, and plenty of room for eight.",
    "It is made to order. Hidden steel battens keep the top flat as the seasons change, and the legs come off for narrow doorways."],
  "MSA-204": ["Doruk Bar Table", "Solid walnut top, powder-coated steel, brass footrest", "metal, bar, poseur, cocktail",
    "Solid walnut top; Brass footrests on both sides; Welded steel frame; Seats four",
    "A high table for four, standing or seated.",
    "Its narrow top fits along windows and corridors. The brass footrests are set for stools of 76–78 cm."],
  "KLT-301": ["Liman Two-Seater Sofa", "Solid wood frame, woven fabric, high-density foam", "sofa, lobby, wooden, hotel",
    "Removable cushion covers; 35-density foam; Solid wood arms; High legs for easy cleaning beneath",
    "An open wooden frame and sage-green cushions give this two-seater its light look.",
    "The back is as carefully finished as the front, so it can stand in the middle of a room. The covers unzip for cleaning."],
  "KLT-302": ["Engin Three-Seater Sofa", "Linen-look fabric, solid walnut plinth, high-density foam", "sofa, lobby, upholstered, hotel",
    "Kiln-dried hornbeam frame; Serpentine-sprung seat; Two scatter cushions included; Size and fabric to suit your project",
    "A deep three-seater on a walnut plinth, made for hotel lobbies.",
    "It is built to your length and in your fabric, so it is priced by quotation. The kiln-dried frame and steel springs are chosen for all-day use."],
  "KLT-303": ["Oluk Banquette", "Velvet, walnut-veneered body, brass plinth", "banquette, velvet, restaurant, upholstered",
    "Modules that join side by side; Wipe-clean velvet; Lift-out seat; Brass plinth against knocks",
    "A velvet banquette whose high, fluted back screens one table from the next.",
    "The modules run along a wall or back to back, and seat more guests than chairs would. The seat lifts out for cleaning."],
  "KLT-304": ["Kuytu Armchair", "Bouclé, moulded foam, solid walnut legs", "armchair, lounge, lobby, hotel, upholstered",
    "Reversible seat cushion; Lumbar cushion included; Hard-wearing bouclé; Solid walnut legs",
    "A bouclé armchair with a rounded back that wraps around you.",
    "Use it in pairs in the lobby, or alone as a bedroom's reading corner. Turn the seat cushion now and then, and it will last longer."],
  "TBR-401": ["Tünek Bar Stool", "Solid wood, brass footrest", "wooden, bar, café, stool",
    "Gently dished seat; Solid brass footrest; Suits counters of 105–110 cm; Felt glides",
    "A backless stool in solid wood that slides right under the counter.",
    "Splayed legs keep it stable. The brass footrest saves the wood from scuffs, and improves with use."],
  "TBR-402": ["Sumru Leather Bar Stool", "Leather, powder-coated steel, brass detail", "leather, bar, hotel, stool",
    "Protected real leather; Footrests on all four sides; Brass-tipped legs; Suits counters of 105–110 cm",
    "A tan leather bar stool with a low, supportive back.",
    "Its slim steel legs leave the bar front on show. The leather is treated against spills, and simply wipes clean."],
  "TBR-403": ["Turna Cane Bar Stool", "Bent solid wood, natural cane", "cane, bistro, bar, stool",
    "Cane back and seat; Steam-bent frame; Ring footrest; Matches the Kavis Bistro Chair",
    "A bentwood bar stool with a woven cane back and seat.",
    "It comes in the same finishes as the Kavis Bistro Chair, so bar and dining room belong together. Cane breathes, and stays cool in summer."],
  "TBR-404": ["Gonca Velvet Bar Stool", "Velvet, brass-plated steel", "velvet, bar, cocktail, stool",
    "Self-returning swivel seat; Wipe-clean velvet; Weighted base; Ring footrest",
    "A velvet stool for cocktail bars, with a back fluted like petals.",
    "The seat swivels, and turns back to the counter when a guest leaves, so the bar always looks in order."],
  "DMK-501": ["İmbat Garden Chair", "Solid teak", "teak, terrace, garden, with arms",
    "Stacks four high; Stainless steel fixings; Free-draining slatted seat; Resists sun and salt air",
    "A solid teak armchair that can stay out all year.",
    "The slatted seat sheds rain and dries quickly. Teak weathers to silver-grey; oil it once a year to keep its colour."],
  "DMK-502": ["Avlu Garden Table", "Solid teak", "teak, terrace, garden, restaurant",
    "Seats six; Free-draining slatted top; Stainless steel fixings; Legs come off for winter storage",
    "A slatted teak table for six, for terraces and gardens.",
    "Rain runs between the slats, so service resumes soon after a shower. It pairs with the İmbat Garden Chair."],
  "DMK-503": ["Kumsal Sun Lounger", "Solid teak, outdoor fabric", "teak, pool, beach, hotel",
    "Five-position back; Cushion and head pillow included; Rubber-tyred wheels; Stacks without its cushion",
    "A teak lounger on wheels, with a five-position back.",
    "Lift the foot to turn it to the sun. The cushion is filled with quick-drying foam, and its cover resists chlorine and sun cream."],
  "DMK-504": ["Gölge Parasol", "Acrylic canvas, solid teak pole, natural stone base", "terrace, pool, beach, shade",
    "Fade-resistant acrylic canvas; Pulley opening; Natural stone base included; Removable, washable canopy",
    "A scalloped terrace parasol with terracotta piping. It shades a table for four, or two loungers.",
    "The solution-dyed acrylic does not fade. One person can open and close it with the pulley, and the stone base is included."],
};

interface EnglishFields {
  nameEn: string;
  materialEn: string;
  tagsEn: string[];
  featuresEn: string[];
  descriptionEn: string;
}

/** The English of a product in products.csv. */
export function sampleEnglishOf(code: string): Partial<EnglishFields> {
  if (!ROWS[code]) return {};
  const [nameEn, materialEn, tags, features, ...paragraphs] = ROWS[code];
  return {
    nameEn,
    materialEn,
    tagsEn: tags.split(", "),
    featuresEn: features.split("; "),
    descriptionEn: paragraphs.join("\n\n"),
  };
}
