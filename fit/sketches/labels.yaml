forms:
  person: {
    fields: [
      { key: name, label: 姓名, type: text },
      { key: sex, label: 性别, type: text },
    ],
    }
  investment: { fields: [{ key: total, label: 总投资, type: money }] }
  total-date: {
    fields: [
      { key: total, label: Total, type: money },
      { key: date, label: Date, type: date },
    ],
    }
  start-end: {
    fields: [
      { key: start, label: 开始日期, type: date, range: { labels: [实施期限], take: start } },
      { key: end, label: 结束日期, type: date, range: { labels: [实施期限], take: end } },
    ],
    }
  level-agreed: {
    fields: [
      { key: level, label: 级别, type: enum, options: [{ value: 国家级 }, { value: 省级 }] },
      { key: agreed, label: 同意公开, type: boolean },
    ],
    }
  number-date-buyer: {
    fields: [
      { key: number, label: Order no, type: text },
      { key: date, label: Date, type: date },
      { key: buyer, label: Bill to, type: text },
    ],
    }
  total-site-mail: {
    fields: [
      { key: total, label: 总投资, type: money },
      { key: site, label: 实施地点, type: text },
      { key: mail, label: 邮箱, type: email },
    ],
    }
  application: {
    fields: [
      { key: start, label: 开始日期, type: date },
      { key: site, label: 实施地点, type: text },
      { key: name, label: 名称, type: text },
      { key: head, label: 负责人, type: text },
    ],
    }
  site-name: {
    fields: [
      { key: site, label: 实施地点, type: text },
      { key: name, label: 姓名, type: text },
    ],
    }
  start: { fields: [{ key: start, label: 生效日期, type: date }] }
  tax-to: {
    fields: [
      { key: tax, label: VAT, type: money, means: invoice.tax },
      { key: to, label: Bill to, type: text },
    ],
    }

cases:
  - name: values are read from pairs parted by a gap
    form: person
    pages:
      - |
        姓名：林岚    性别：女
    drafts:
      - fields: { name: 林岚, sex: 女 }

  - name: values are read from pairs parted by one space
    form: person
    pages:
      - |
        姓名：林岚 性别：女
    drafts:
      - fields: { name: 林岚, sex: 女 }

  - name: values are read from pairs run together
    form: person
    pages:
      - |
        姓名：林岚性别：女
    drafts:
      - fields: { name: 林岚, sex: 女 }

  - name: values are read from pairs parted by a comma
    form: person
    pages:
      - |
        姓名：林岚，性别：女
    drafts:
      - fields: { name: 林岚, sex: 女 }

  - name: values are read from labels with spaced characters
    form: person
    pages:
      - |
        姓  名：林岚    性  别：女
    drafts:
      - fields: { name: 林岚, sex: 女 }

  - name: values are read from pairs with no colons
    form: person
    pages:
      - |
        姓名 林岚 性别 女
    drafts:
      - fields: { name: 林岚, sex: 女 }

  - name: values are read from numbered pairs written on blanks
    form: person
    pages:
      - |
        1. 姓名：___林岚___  2. 性别：___女___
    drafts:
      - fields: { name: 林岚, sex: 女 }

  - name: values are read from labels with translations
    form: person
    pages:
      - |
        姓名 Name: 林岚      性别/Sex：女
    drafts:
      - fields: { name: 林岚, sex: 女 }

  - name: values are read from pairs among others that the form does not know
    form: person
    pages:
      - |
        姓名：林岚 民族：汉    性别：女  籍贯：临澜
    drafts:
      - fields: { name: 林岚, sex: 女 }

  - name: leaves a blank blank rather than taking what follows
    form: person
    pages:
      - |
        姓名：______  民族：汉
        性别：
        籍贯：临澜
    drafts:
      - fields: { name: null, sex: null }

  - name: last year's total is passed over
    form: investment
    pages:
      - |
        上年度总投资：12万元
        总投资：48万元
    drafts:
      - fields: { total: "480000.00" }

  - name: a spaced near miss is no label
    form: investment
    pages:
      - |
        上 年 度 总 投 资：12万元
    drafts:
      - fields: { total: null }

  - name: near misses in English are passed over
    form: total-date
    pages:
      - |
        Order date: 1 May 2026
        Date: 3 May 2026
        Sub Total   10.00
        Total qty   3
        Total   11.00
    drafts:
      - fields: { total: "11.00", date: "2026-05-03" }

  - name: prefers a specific label to a general one
    form: { fields: [{ key: date, label: Invoice date, type: date, aliases: [Date] }] }
    pages:
      - |
        Date: 1 May 2026
        Invoice date: 3 May 2026
    drafts:
      - fields: { date: "2026-05-03" }

  - name: takes a reference without the words after it
    form: { fields: [{ key: number, label: Invoice no, type: text }] }
    pages:
      - |
        Invoice no. A-2291 dated 3 May 2026
    drafts:
      - fields: { number: A-2291 }

  - name: drops what was printed on the blank form
    form: { fields: [{ key: org, label: 申报单位, type: org }] }
    pages:
      - |
        申报单位：云溪研究院（盖章）
    drafts:
      - fields: { org: 云溪研究院 }

  - name: takes both ends of a period
    form: start-end
    pages:
      - |
        实施期限：2026年1月5日至2027年2月6日
    drafts:
      - fields: { start: "2026-01-05", end: "2027-02-06" }

  - name: reads ticked boxes
    form: level-agreed
    pages:
      - |
        级别：□国家级    ☑省级

        ☑ 同意公开
    drafts:
      - fields: { level: 省级, agreed: true }

  - name: a value under its label, in a row of labels
    form: number-date-buyer
    pages:
      - |
        Order no        Terms       Date
        PO-77           Net 30      3 May 2026

        Bill to                     Ship to
        Larch Labs Ltd              Larch Stores
        4 Mill Road                 9 Dock Lane
    drafts:
      - fields: { number: PO-77, date: "2026-05-03", buyer: Larch Labs Ltd }

  - name: a value under its label, under a heading, up to the next
    form: { fields: [{ key: goal, label: 建设目标, type: long_text }] }
    pages:
      - |
        三、建设目标
        建成平台。
        形成能力。
        四、进度
        两年。
    drafts:
      - fields: { goal: "建成平台。形成能力。" }

  - name: a value under its label, an address takes its further lines
    form: { fields: [{ key: address, label: Address, type: address }] }
    pages:
      - |
        Address: 4 Mill Road
                 Eastvale 20411
        Phone: 555 0100
    drafts:
      - fields: { address: "4 Mill Road Eastvale 20411" }

  - name: in a sentence, gives only unmistakable values
    form: total-site-mail
    pages:
      - |
        经研究，实施地点由双方商定，总投资为48万元，邮箱 lan@example.org。
    drafts:
      - fields: { total: "480000.00", mail: "lan@example.org", site: null }

  - name: in a sentence, doubts a sentence about another time
    form: investment
    pages:
      - |
        去年建成一期，总投资48万元。
    drafts:
      - flag: [total] # offered: 480000.00

  - name: a clause's number under a heading is not the amount
    form: { fields: [{ key: amount, label: 合同价款, type: money, aliases: [合同总价] }] }
    pages:
      - |
        第一条 合同价款
        1.1 本合同总价为人民币（大写）肆万元整（小写：¥40,000.00），含税。
    drafts:
      - fields: { amount: "40000.00" }

  - name: a clause's number joined to its text is not the amount
    form: { fields: [{ key: amount, label: 合同总价, type: money }] }
    pages:
      - |
        1.1本合同总价为4万元。
    drafts:
      - fields: { amount: "40000.00" }

  - name: a clause with no amount gives none
    form: { fields: [{ key: price, label: Price, type: money }] }
    pages:
      - |
        Price
        2.1 The buyer pays within thirty days.
    drafts:
      - fields: { price: null }

  - name: prefers this project to earlier ones
    form: { fields: [{ key: name, label: 项目名称, type: text }] }
    pages:
      - |
        项目名称：质谱平台
        六、近三年承担项目情况
        项目名称：浮标改造
    drafts:
      - fields: { name: 质谱平台 }

  - name: reads a label that only names the project or its plan as the label
    form: application
    pages:
      - |
        计划开始日期：2026年3月1日
        2、项目实施地点：临澜
        项目名称：平台
        项目负责人：林岚
    drafts:
      - fields: { start: "2026-03-01", site: 临澜, name: null, head: null }

  - name: doubts what stands in the notes on filling in, up to the next section
    form: site-name
    pages:
      - |
        填表说明
        1. 实施地点：具体到区县。
        一、基本信息
        1. 姓名：林岚
    drafts:
      - fields: { name: 林岚 }
        flag: [site] # offered: 具体到区县

  - name: a date in a numbered clause is read
    form: start
    pages:
      - |
        二、生效日期
        1、自2026年5月1日起。
    drafts:
      - fields: { start: "2026-05-01" }

  - name: a date that opens a condition is doubted
    form: start
    pages:
      - |
        二、生效日期
        2026年4月12日前未盖章的，不生效。
    drafts:
      - flag: [start] # offered: 2026-04-12

  - name: takes no VAT number for the tax, and no department for the customer
    form: tax-to
    pages:
      - |
        VAT: 123456789

        Bill to:
        Accounts Payable
        Tern Inc.
    drafts:
      - fields: { to: Tern Inc., tax: null }

  - name: a date from which days are counted is doubted
    form: { fields: [{ key: due, label: Due date, type: date }] }
    pages:
      - |
        Due date: 30 days from 14 Mar 2026
    drafts:
      - flag: [due]

  - name: the first of two dates in a row is doubted
    form: { fields: [{ key: end, label: 到期日期, type: date }] }
    pages:
      - |
        +----------+------------+------------+
        | 到期日期 | 2027-04-30 | 2027-10-31 |
        +----------+------------+------------+
    drafts:
      - flag: [end] # offered: 2027-04-30

  - name: doubts a definition
    form: { fields: [{ key: seller, label: Seller, type: text }] }
    pages:
      - |
        Seller: means the company named overleaf
    drafts:
      - flag: [seller]
