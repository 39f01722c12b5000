# yaml-language-server: $schema=../cards.schema.json
- name: Link Spider
  ids: {passcode: 98978921, konami: 13034}
  stats: {kind: monster, types: [Cyberse, Link, Effect], attribute: EARTH, arrows: [bottom], atk: 1000}

- name: Linkuriboh
  ids: {passcode: 41999284, konami: 13346}
  stats: {kind: monster, types: [Cyberse, Link, Effect], attribute: DARK, arrows: [bottom], atk: 300}

- name: Knightmare Phoenix
  ids: {passcode: 2857636, konami: 13600}
  stats: {kind: monster, types: [Fiend, Link, Effect], attribute: FIRE, arrows: [top, right], atk: 1900}

- name: Knightmare Unicorn
  ids: {passcode: 38342335, konami: 13601}
  stats: {kind: monster, types: [Fiend, Link, Effect], attribute: DARK, arrows: [left, bottom, right], atk: 2200}

- name: I:P Masquerena
  ids: {passcode: 65741786, konami: 14676}
  stats: {kind: monster, types: [Cyberse, Link, Effect], attribute: DARK, arrows: [bottom-left, bottom-right], atk: 800}

- name: S:P Little Knight
  ids: {passcode: 29301450, konami: 19188}
  stats: {kind: monster, types: [Warrior, Link, Effect], attribute: DARK, arrows: [left, right], atk: 1600}

- name: Apollousa, Bow of the Goddess
  ids: {passcode: 4280258, konami: 14496}
  stats: {kind: monster, types: [Fairy, Link, Effect], attribute: WIND, arrows: [bottom-left, bottom, bottom-right, top]}

- name: Borreload Dragon
  ids: {passcode: 31833038, konami: 13258}
  stats: {kind: monster, types: [Dragon, Link, Effect], attribute: DARK, arrows: [left, bottom-left, bottom-right, right], atk: 3000}

- name: Accesscode Talker
  ids: {passcode: 86066372, konami: 15032}
  stats: {kind: monster, types: [Cyberse, Link, Effect], attribute: DARK, arrows: [left, bottom, right, top], atk: 2300}

- name: Underworld Goddess of the Closed World
  ids: {passcode: 98127546, konami: 15741}
  stats: {kind: monster, types: [Fiend, Link, Effect], attribute: LIGHT, arrows: [bottom, bottom-right, right, top-right, top], atk: 3000}

- name: Salamangreat Almiraj
  ids: {passcode: 60303245, konami: 14338}
  stats: {kind: monster, types: [Cyberse, Link, Effect], attribute: FIRE, arrows: [bottom-right], atk: 0}
