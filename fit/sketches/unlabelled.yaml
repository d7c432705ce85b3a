forms:
  train: { fields: [{ key: train, label: 车次, type: text, pattern: "^G\\d{1,4}$" }] }
  category: { fields: [{ key: kind, label: Category, type: enum, hint: keywords, options: [{ value: meals, aliases: [Cafe, 餐饮] }, { value: transport, aliases: [Taxi, Fare] }, { value: other }] }] }
  date: { fields: [{ key: date, label: Date, type: date }] }

cases:
  - name: a pattern locates a value with no label
    form: train
    pages:
      - |
        云溪站   G123   北屿站
    drafts:
      - fields: { train: G123 }

  - name: a pattern doubts one of several
    form: train
    pages:
      - |
        G123   G456
    drafts:
      - flag: [train] # offered: G123

  - name: a pattern leaves what stands under another label
    form: train
    pages:
      - |
        检票口：G12
    drafts:
      - fields: { train: null }

  - name: the option whose aliases are printed most is only offered
    form: category
    pages:
      - |
        City Taxi
        Fare to the cafe  12.00
        No other charge, no other fee, no other tax
    drafts:
      - flag: [kind] # offered: transport

  - name: an option with a Chinese alias is only offered
    form: category
    pages:
      - |
        *餐饮服务*餐费  88.00
    drafts:
      - flag: [kind] # offered: meals

  - name: keywords give way to a label
    form: category
    pages:
      - |
        Category: meals
        Taxi fare
    drafts:
      - fields: { kind: meals }

  - name: keywords choose nothing on a tie
    form: category
    pages:
      - |
        Taxi to the cafe
    drafts:
      - fields: { kind: null }

  - name: a date with no label is taken if it is the only one
    form: date
    pages:
      - |
        Till 4   23/05/2026 14:02
    drafts:
      - fields: { date: "2026-05-23" }

  - name: a date with no label is not one of expiry
    form: date
    pages:
      - |
        Valid until 23/06/2026
    drafts:
      - fields: { date: null }

  - name: a date with no label is the one with a time
    form: date
    pages:
      - |
        Draw on 30/06/2026
        23/05/2026 14:02
    drafts:
      - fields: { date: "2026-05-23" }

  - name: a date with no label is doubted among others
    form: date
    pages:
      - |
        23/05/2026
        24/05/2026
    drafts:
      - flag: [date] # offered: 2026-05-23
