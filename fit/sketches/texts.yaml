forms:
  people-height: {
    fields: [
      { key: people, label: 民族, type: text },
      { key: height, label: 身高, type: text },
    ],
    }
  home-order: {
    fields: [
      { key: home, label: 住址, type: text },
      { key: order, label: PO number, type: text },
    ],
    }
  party: { fields: [{ key: party, label: Party A, type: org }] }
  leader: { fields: [{ key: leader, label: 负责人, type: text }] }
  order: { fields: [{ key: order, label: Order no, type: text }] }
  site: { fields: [{ key: site, label: 实施地点, type: text }] }
  number: { fields: [{ key: number, label: 发票号码, type: text, aliases: ["No"], means: invoice.number }] }
  goal: { fields: [{ key: goal, label: 建设目标, type: long_text }] }
  title: { fields: [{ key: title, label: 项目名称, type: text }] }
  buyer: { fields: [{ key: buyer, label: Bill to, type: text, means: buyer.name }] }
  name-school-origin: {
    fields: [
      { key: name, label: 姓名, type: text },
      { key: school, label: 所属院系, type: text },
      { key: origin, label: 籍贯, type: text },
    ],
    }
  number-2: { fields: [{ key: number, label: Invoice no, type: text, means: invoice.number }] }

cases:
  - name: keeps the unit after a blank, and gives it to no other value
    form: people-height
    pages:
      - |
        民族：汉
              kg

        身高：170     cm
    drafts:
      - fields: { people: 汉, height: "170 cm" }

  - name: leaves out a printed prompt, and takes N/A for no reference
    form: home-order
    pages:
      - |
        住址：滨江路18号（请填写详细地址）
        PO number: N/A
    drafts:
      - fields: { home: 滨江路18号, order: null }

  - name: leaves the defined term (the "Client") out of a name
    form: party
    pages:
      - |
        Party A: Spruce Ltd (the "Client")
    drafts:
      - fields: { party: Spruce Ltd }

  - name: leaves the defined term (“Client”) out of a name
    form: party
    pages:
      - |
        Party A: Spruce Ltd (“Client”)
    drafts:
      - fields: { party: Spruce Ltd }

  - name: leaves the defined term （下称买方） out of a name
    form: party
    pages:
      - |
        Party A: Spruce Ltd （下称买方）
    drafts:
      - fields: { party: Spruce Ltd }

  - name: takes only the name from 林岚 研究员
    form: leader
    pages:
      - |
        负责人：林岚 研究员
    drafts:
      - fields: { leader: 林岚 }

  - name: takes only the name from 林岚（副总经理）
    form: leader
    pages:
      - |
        负责人：林岚（副总经理）
    drafts:
      - fields: { leader: 林岚 }

  - name: takes only the name from 林岚 13900002222
    form: leader
    pages:
      - |
        负责人：林岚 13900002222
    drafts:
      - fields: { leader: 林岚 }

  - name: an account's number is no part of a name
    form: { fields: [{ key: buyer, label: Bill to, type: org }] }
    pages:
      - |
        Bill to: Spruce Ltd (Account 55120)
    drafts:
      - fields: { buyer: Spruce Ltd }

  - name: the place for a seal is no part of a name
    form: { fields: [{ key: payee, label: 收款单位, type: org }] }
    pages:
      - |
        收款单位：云杉公司（财务专用章）
    drafts:
      - fields: { payee: 云杉公司 }

  - name: the date after a reference is no part of it
    form: order
    pages:
      - |
        Order no: AF-204 / 05/18/2026
    drafts:
      - fields: { order: AF-204 }

  - name: doubts the placeholder 同上
    form: site
    pages:
      - |
        实施地点：同上
    drafts:
      - flag: [site] # offered: 同上

  - name: doubts the placeholder 待定
    form: site
    pages:
      - |
        实施地点：待定
    drafts:
      - flag: [site] # offered: 待定

  - name: doubts the placeholder TBC
    form: site
    pages:
      - |
        实施地点：TBC
    drafts:
      - flag: [site] # offered: TBC

  - name: reads the number in No.0031842
    form: number
    pages:
      - |
        No.0031842
    drafts:
      - fields: { number: "0031842" }

  - name: reads the number in № 0031842
    form: number
    pages:
      - |
        № 0031842
    drafts:
      - fields: { number: "0031842" }

  - name: passes over the places that are crossed out before an amount in capitals
    form: { fields: [{ key: sum, label: 金额, type: money }] }
    pages:
      - |
        金额：⊗拾⊗万叁仟陆佰元整
    drafts:
      - fields: { sum: "3600.00" }

  - name: reads on past the translation under a label
    form: goal
    pages:
      - |
        建设目标      建成覆盖三条公路的冻土监测网络，实现连续观测，
        Objectives    为养护提供依据。
    drafts:
      - fields: { goal: "建成覆盖三条公路的冻土监测网络，实现连续观测，为养护提供依据。" }

  - name: takes no header of the next table for a second reference
    form: order
    pages:
      - |
        Order no     Account     Agent
        2026-0442    10077       Lee
        Pos.         Article     Units
    drafts:
      - fields: { order: "2026-0442" }

  - name: a label in lenticular brackets
    form: title
    pages:
      - |
        【项目名称】监测平台
        【备注】无
    drafts:
      - fields: { title: 监测平台 }

  - name: a text ends at the next numbered pair
    form: title
    pages:
      - |
        1、项目名称:监测平台;2、编号:7
    drafts:
      - fields: { title: 监测平台 }

  - name: a text starts after a dotted leader
    form: title
    pages:
      - |
        项目名称……………监测平台
    drafts:
      - fields: { title: 监测平台 }

  - name: a line of the contents is no value
    form: title
    pages:
      - |
        一、项目名称 ........ 2
        @ 3
        项目名称：监测平台
    drafts:
      - fields: { title: 监测平台 }

  - name: an instruction is no value
    form: title
    pages:
      - |
        1. 项目名称：请填写全称。

        项目名称：监测平台
    drafts:
      - fields: { title: 监测平台 }

  - name: keeps a leading sign
    form: { fields: [{ key: code, label: 编号, type: text }] }
    pages:
      - |
        编号：=1+1
    drafts:
      - fields: { code: "=1+1" }

  - name: doubts a text with a colon of its own
    form: title
    pages:
      - |
        项目名称：智慧水务：监测平台
    drafts:
      - flag: [title] # offered: 智慧水务：监测平台

  - name: joins a date written into blanks
    form: { fields: [{ key: born, label: 生日, type: text }] }
    pages:
      - |
        生日：1990      年    5      月
    drafts:
      - fields: { born: "1990 年 5 月" }

  - name: parts a signature from its date
    form: { fields: [{ key: by, label: 本人签字, type: text }] }
    pages:
      - |
        本人签字：林岚 2026年5月3日
    drafts:
      - fields: { by: 林岚 }

  - name: a name is parted from its address
    form: buyer
    pages:
      - |
        Bill to: Larch Labs, Inc., 4 Mill Road
    drafts:
      - fields: { buyer: "Larch Labs, Inc." }

  - name: a name is parted from whose attention it is for
    form: buyer
    pages:
      - |
        Bill to:
        Attn: A. Alder
        Larch Labs
    drafts:
      - fields: { buyer: Larch Labs }

  - name: follows a value that wraps beside a wrapped label
    form: title
    pages:
      - |
        项目    面向区域企业的生物基材料表征与测试服务
        名称    平台

        编号    7
    drafts:
      - fields: { title: 面向区域企业的生物基材料表征与测试服务平台 }

  - name: starts above a label that is level with its middle
    form: title
    pages:
      - |2
                    面向区域企业的生物基材料表征与测试服务
        项目名称    面向区域企业的生物基材料表征与测试服务
                    平台
    drafts:
      - fields: { title: 面向区域企业的生物基材料表征与测试服务面向区域企业的生物基材料表征与测试服务平台 }

  - name: follows a value that wraps in its column of the page
    form: title
    pages:
      - |
        项目名称：面向区域企业的生物基材料表征与测试服务    负责人：林岚
        平台                                                电话：1
    drafts:
      - fields: { title: 面向区域企业的生物基材料表征与测试服务平台 }

  - name: a long text may hold colons
    form: goal
    pages:
      - |
        三、建设目标
        总体思路：建成平台。
        四、进度
    drafts:
      - fields: { goal: "总体思路：建成平台。" }

  - name: a long text ends at a title with no number
    form: goal
    pages:
      - |
        三、建设目标
        面向区域企业的生物基材料表征与测试服务。

        注意事项
        如实填写。
    drafts:
      - fields: { goal: "面向区域企业的生物基材料表征与测试服务。" }

  - name: a label's value is not the next pair in a table without rules
    form: name-school-origin
    pages:
      - |
        姓名        林岚        所属院系    化学系
        籍贯                    主管机关    科技局
    drafts:
      - fields: { origin: null }

  - name: a label's value is not the date under a place for a seal
    form: { fields: [{ key: org, label: 申报单位, type: org }] }
    pages:
      - |
        申报单位（盖章）：
        2026年5月3日
    drafts:
      - fields: { org: null }

  - name: a label's value is not part of an e-mail address
    form: { fields: [{ key: id, label: QQ, type: text }] }
    pages:
      - |
        邮箱  1@qq.com
    drafts:
      - fields: { id: null }

  - name: the number by the title is the invoice's
    form: number-2
    pages:
      - |
        INVOICE
        # A-77


        VAT Nr: DE1
    drafts:
      - fields: { number: A-77 }

  - name: a VAT number is not the invoice's
    form: number-2
    pages:
      - |
        Larch Ltd
        USt.-Id.-Nr.: DE1
    drafts:
      - fields: { number: null }
