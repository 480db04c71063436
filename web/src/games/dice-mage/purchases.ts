/** What the character sheet sells, by the text of each move. */
import { CLASS_ICONS, MARKS, STEP_ICONS } from "./Art";
import { CLASSES, MANA_FACES, type School, STATS } from "./types";

export interface Purchase {
  /** On its button. */
  label: string;
  /** What pressing the button does. */
  about: string;
  /** On the table, as the other player buys it. */
  news: string;
  icon?: string;
}

const all: [string, Purchase][] = [
  ...CLASSES.flatMap((name): [string, Purchase][] => [
    [
      `unlock ${name}`,
      {
        label: name,
        about: `Unlock the ${name} class`,
        news: `${name} unlocked`,
        icon: CLASS_ICONS[name],
      },
    ],
    ...STATS.map((stat): [string, Purchase] => {
      const label = stat.toUpperCase();
      const [about, news] = [`Upgrade ${name} ${label}`, `More ${label} for every ${name}`];
      const icon = stat === "atk" ? MARKS.attack : MARKS.block;
      return [`upgrade ${name} ${stat}`, { label: `+${label}`, about, news, icon }];
    }),
  ]),
  ...[3, 2].map((face): [string, Purchase] => [
    `buy face ${face}`,
    {
      label: `${face} pays gold`,
      about: `Make face ${face} pay gold`,
      news: `Every ${face} pays gold`,
      icon: MARKS.gold,
    },
  ]),
];

/** All but what concerns a school. */
export const PURCHASES: Record<string, Purchase> = {
  ...Object.fromEntries(all),
  "buy die": {
    label: "Another die",
    about: "Buy another die",
    news: "Another die",
    icon: MARKS.dice,
  },
  "buy capacity": {
    label: "More slots",
    about: "Buy more slots for units",
    news: "Room for more units",
    icon: MARKS.slots,
  },
  "unlock traps": {
    label: "Traps",
    about: "Unlock traps",
    news: "Traps unlocked",
    icon: MARKS.trap,
  },
  "buy trap": { label: "Set a trap", about: "Set a trap", news: "A trap", icon: MARKS.trap },
};

function magicOf({ deck, name, colour }: School): [string, Purchase][] {
  const school = { label: name, icon: STEP_ICONS[colour] };
  return [
    [`draw ${deck}`, { ...school, about: `Draw from ${name}`, news: `More ${name}` }],
    ...MANA_FACES.map((face): [string, Purchase] => [
      `open ${deck} ${face}`,
      { ...school, about: `Open ${name}, and draw from it`, news: `${name}, on face ${face}` },
    ]),
  ];
}

/** All that is sold with a pack that has these schools. */
export const purchasesWith = (schools: School[]): Record<string, Purchase> => ({
  ...PURCHASES,
  ...Object.fromEntries(schools.flatMap(magicOf)),
});
