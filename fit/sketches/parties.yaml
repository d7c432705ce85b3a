forms:
  parties: {
    fields: [
      { key: a, label: 名称, type: text, within: [甲方] },
      { key: b, label: 名称, type: text, within: [乙方] },
    ],
    }
  net-tax: {
    fields: [
      { key: net, label: 金额, type: money, within: [合计] },
      { key: tax, label: 税额, type: money, within: [合计] },
    ],
    }
  contact: {
    fields: [],
    slots: [
      { key: contact, label: 联系人, kind: object, columns: [
        { key: phone, label: 电话, type: phone },
      ] },
    ],
    }
  contact-2: {
    fields: [
      { key: name, label: 姓名, type: text },
      { key: sex, label: 性别, type: text },
    ],
    slots: [
      { key: contact, label: 联系人, kind: object, columns: [
        { key: phone, label: 联系电话, type: phone },
      ] },
    ],
    }
  buyer: { fields: [{ key: buyer, label: Bill to, type: text, means: buyer.name }] }

cases:
  - name: parties are told apart by prefixes
    form: parties
    pages:
      - |
        乙方名称：北屿公司
        甲方名称：云溪公司
    drafts:
      - fields: { a: 云溪公司, b: 北屿公司 }

  - name: parties are told apart in blocks
    form: parties
    pages:
      - |
        乙方
        名称：北屿公司

        甲方
        名称：云溪公司
    drafts:
      - fields: { a: 云溪公司, b: 北屿公司 }

  - name: parties are told apart in columns
    form: parties
    pages:
      - |
        乙方（盖章）              甲方（盖章）
        名称：北屿公司            名称：云溪公司
    drafts:
      - fields: { a: 云溪公司, b: 北屿公司 }

  - name: parties are told apart beside upright heads
    form: parties
    pages:
      - |
        +----+----------------+----+----------------+
        | 乙 | 名称：北屿公司 | 甲 | 名称：云溪公司 |
        | 方 | 电话：1        | 方 | 电话：2        |
        +----+----------------+----+----------------+
    drafts:
      - fields: { a: 云溪公司, b: 北屿公司 }

  - name: parties are told apart under column heads
    form: parties
    pages:
      - |
        +------+----------+----------+
        |      | 乙方     | 甲方     |
        +------+----------+----------+
        | 名称 | 北屿公司 | 云溪公司 |
        +------+----------+----------+
    drafts:
      - fields: { a: 云溪公司, b: 北屿公司 }

  - name: never takes another party's value
    form: parties
    pages:
      - |
        甲方
        电话：1
        丙方
        名称：南岭公司
    drafts:
      - fields: { a: null, b: null }

  - name: reads a column in the row that the word heads
    form: net-tax
    pages:
      - |
        品名        金额      税率     税额
        纸         10.00      13%      1.30
        笔         20.00      13%      2.60
        合  计    ¥30.00              ¥3.90
    drafts:
      - fields: { net: "30.00", tax: "3.90" }

  - name: gives an object slot the label nearest its own
    form: contact
    pages:
      - |
        负责人：高远    电话：13900000001
        联系人：林岚    电话：13900000002
    drafts:
      - slots:
          contact: [{ phone: "13900000002" }]

  - name: finds a party under its second name
    form: { fields: [{ key: party, label: 甲方, type: org }] }
    pages:
      - |
        买方（甲方）：云溪大学
        卖方（乙方）：北屿公司
    drafts:
      - fields: { party: 云溪大学 }

  - name: doubts the telephone of another kind of contact
    form: contact-2
    pages:
      - |
        联系人：苏晚
        财务联系人：周一    联系电话：19900002222
    drafts:
      - flag: [contact.0.phone] # offered: 19900002222

  - name: a person is doubted as the buyer if a company may follow
    form: buyer
    pages:
      - |
        Bill to:
        Ms. Jane Doe
        Marlow Dental
        14 Elm Street
    drafts:
      - flag: [buyer] # offered: Ms. Jane Doe

  - name: a person is the buyer if only an address follows
    form: buyer
    pages:
      - |
        Bill to:
        Ms. Jane Doe
        14 Elm Street
    drafts:
      - fields: { buyer: Ms. Jane Doe }

  - name: reads a party's row under a labelled column
    form: { fields: [{ key: b, label: 代表, type: text, within: [乙方] }] }
    pages:
      - |
        +--------+------------+--------+
        |        | 名称       | 代表   |
        +--------+------------+--------+
        | 甲方   | 云溪公司   | 林岚   |
        +--------+------------+--------+
        | 乙方   | 北屿公司   | 高远   |
        +--------+------------+--------+
    drafts:
      - fields: { b: 高远 }

  - name: finds a party's name in the block beside it, not in the table under it
    form: { fields: [{ key: seller, label: 销售方, type: text }] }
    pages:
      - |
        +----------+------------------+
        | 销售方   | 名称：北屿公司   |
        +----------+------------------+
        | 纸       | 12.00            |
        +----------+------------------+
        销售方：（章）
    drafts:
      - fields: { seller: 北屿公司 }

  - name: a label's value is not a partner's details
    form: { fields: [{ key: code, label: 信用代码, type: text }] }
    pages:
      - |
        二、合作单位情况
        信用代码：A7
    drafts:
      - flag: [code] # offered: A7
