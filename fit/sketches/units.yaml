forms:
  investment: { fields: [{ key: total, label: 总投资, type: money }] }
  total-own-deposit: {
    fields: [
      { key: total, label: 总投资, type: money },
      { key: own, label: 自筹资金, type: money },
      { key: deposit, label: 押金, type: money },
    ],
    }
  tables: {
    fields: [
      { key: tax, label: Tax, type: money },
      { key: total, label: Total, type: money },
      { key: site, label: 实施地点, type: text },
    ],
    slots: [
      { key: items, label: Line items, kind: rows, columns: [
        { key: name, label: Description, type: text, aliases: [Item], means: line.name, required: true },
        { key: quantity, label: Qty, type: decimal, means: line.quantity },
        { key: amount, label: Amount, type: money, means: line.amount, signed: true },
      ] },
      { key: goods, label: 明细, kind: rows, columns: [
        { key: name, label: 项目名称, type: text },
        { key: quantity, label: 数量, type: decimal },
        { key: amount, label: 金额, type: money, signed: true },
      ] },
      { key: equipment, label: 设备明细, kind: rows, columns: [
        { key: name, label: 设备名称, type: text },
        { key: quantity, label: 数量, type: integer },
        { key: price, label: 单价, type: money },
      ] },
      { key: team, label: 团队成员, kind: rows, columns: [
        { key: name, label: 姓名, type: text },
        { key: title, label: 职称, type: text },
        { key: duty, label: 分工, type: text },
      ] },
    ],
    }

cases:
  - name: the unit stands in the label
    form: investment
    pages:
      - |
        总投资（万元）：48
    drafts:
      - fields: { total: "480000.00" }

  - name: the unit stands in a note above
    form: investment
    pages:
      - |
        金额单位：万元

        总投资：48
    drafts:
      - fields: { total: "480000.00" }

  - name: the unit stands apart after the figure
    form: investment
    pages:
      - |
        总投资：  48    万元
    drafts:
      - fields: { total: "480000.00" }

  - name: doubts an amount when the unit is stated in another section
    form: investment
    pages:
      - |
        一、设备
        单位：万元
        二、经费
        总投资：48
    drafts:
      - flag: [total] # offered: 48.00

  - name: takes the unit from a caption, for that table alone
    form: total-own-deposit
    pages:
      - |
        经费（千元）
        总投资    3,000
        自筹资金    860
        其他事项
        押金    500
    drafts:
      - fields: { total: "3000000.00", own: "860000.00", deposit: "500.00" }

  - name: takes the unit from a spanning header, and no figure from a later table's total
    form: { fields: [{ key: own, label: 自筹资金, type: money }] }
    pages:
      - |
        +---------------------+
        | 资金来源（万元）    |
        +----------+----------+
        | 财政拨款 | 自筹资金 |
        +----------+----------+
        | 300      | 86       |
        +----------+----------+
        @ 3
        设备         数量
        合计         3
    drafts:
      - fields: { own: "860000.00" }

  - name: takes a unit note that has no colon
    form: investment
    pages:
      - |
        总投资    386    单位    万元
    drafts:
      - fields: { total: "3860000.00" }

  - name: the unit follows a blank in a sentence
    form: investment
    pages:
      - |
        总投资    386    万元，自筹资金    86    万元。
    drafts:
      - fields: { total: "3860000.00" }

  - name: the unit stands beside the heading
    form: investment
    pages:
      - |
        经费概算    金额：万元
        总投资    386
    drafts:
      - fields: { total: "3860000.00" }

  - name: the unit stands in a note below
    form: investment
    pages:
      - |
        总投资    386
        （以上金额以万元计）
    drafts:
      - fields: { total: "3860000.00" }

  - name: the unit stands in a loose instruction
    form: investment
    pages:
      - |
        下列各项一律按万元填报
        总投资：386
    drafts:
      - fields: { total: "3860000.00" }

  - name: another amount's unit is not borrowed
    form: investment
    pages:
      - |
        注册资本：50万元
        总投资：386
    drafts:
      - fields: { total: "386.00" }

  - name: an amount in a table with a unit in the column's header
    form: investment
    pages:
      - |
        +----------+----------------+
        | 科目     | 金额（万元）   |
        +----------+----------------+
        | 自筹     | 12             |
        +----------+----------------+
        | 总投资   | 48             |
        +----------+----------------+
    drafts:
      - fields: { total: "480000.00" }

  - name: an amount in a table with a unit in a cell of its own
    form: investment
    pages:
      - |
        +----------+--------+------+
        | 总投资   | 万元   | 48   |
        +----------+--------+------+
        | 自筹     | 万元   | 12   |
        +----------+--------+------+
    drafts:
      - fields: { total: "480000.00" }

  - name: an amount in a table with a unit in the section's heading
    form: investment
    pages:
      - |
        二、经费（万元）
        +----------+------+
        | 自筹     | 12   |
        +----------+------+
        | 总投资   | 48   |
        +----------+------+
    drafts:
      - fields: { total: "480000.00" }

  - name: a table's unit under 单位：万元
    form: tables
    pages:
      - |
        单位：万元
        +----------+------+------+
        | 设备名称 | 数量 | 单价 |
        +----------+------+------+
        | 天平     | 1    | 9    |
        +----------+------+------+
    drafts:
      - slots:
          equipment: [{ name: 天平, quantity: 1, price: "90000.00" }]

  - name: a table's unit under 设备明细（万元）
    form: tables
    pages:
      - |
        设备明细（万元）
        +----------+------+------+
        | 设备名称 | 数量 | 单价 |
        +----------+------+------+
        | 天平     | 1    | 9    |
        +----------+------+------+
    drafts:
      - slots:
          equipment: [{ name: 天平, quantity: 1, price: "90000.00" }]

  - name: a table's unit under 金额单位：万元,一、概况,二、设备明细
    form: tables
    pages:
      - |
        金额单位：万元
        一、概况
        二、设备明细
        +----------+------+------+
        | 设备名称 | 数量 | 单价 |
        +----------+------+------+
        | 天平     | 1    | 9    |
        +----------+------+------+
    drafts:
      - slots:
          equipment: [{ name: 天平, quantity: 1, price: "90000.00" }]

  - name: a table's unit under 一、经费,单位：万元,二、设备明细
    form: tables
    pages:
      - |
        一、经费
        单位：万元
        二、设备明细
        +----------+------+------+
        | 设备名称 | 数量 | 单价 |
        +----------+------+------+
        | 天平     | 1    | 9    |
        +----------+------+------+
    drafts:
      - slots:
          equipment: [{ name: 天平, quantity: 1 }]
        flag: [equipment.0.price] # row 0 offered: 天平|1|9.00

  - name: a table's unit may have a row of its own
    form: tables
    pages:
      - |
        +----------+--------+----------+
        | 设备名称 | 数量   | 单价     |
        +----------+--------+----------+
        |          | （台） | （万元） |
        +----------+--------+----------+
        | 质谱仪   | 1      | 5        |
        +----------+--------+----------+
    drafts:
      - slots:
          equipment: [{ name: 质谱仪, quantity: 1, price: "50000.00" }]

  - name: a table's unit may stand in a note under it
    form: tables
    pages:
      - |
        设备名称    数量    单价
        质谱仪      1       5
        注：以上金额单位为万元。
    drafts:
      - slots:
          equipment: [{ name: 质谱仪, quantity: 1, price: "50000.00" }]

  - name: a unit far below a table leaves its prices in doubt
    form: tables
    pages:
      - |
        设备名称    数量    单价
        质谱仪      1       5
        @ 5
        单位：万元
    drafts:
      - slots:
          equipment: [{ name: 质谱仪, quantity: 1 }]
        flag: [equipment.0.price] # row 0 offered: 质谱仪|1|5.00

  - name: a table's unit may stand in 单位：台、万元
    form: tables
    pages:
      - |
        单位：台、万元
        设备名称    数量    单价
        质谱仪      1       5
    drafts:
      - slots:
          equipment: [{ name: 质谱仪, quantity: 1, price: "50000.00" }]

  - name: a table's unit may stand in 四、设备明细（万元） 均通过招标采购。
    form: tables
    pages:
      - |
        四、设备明细（万元）
        均通过招标采购。
        设备名称    数量    单价
        质谱仪      1       5
    drafts:
      - slots:
          equipment: [{ name: 质谱仪, quantity: 1, price: "50000.00" }]

  - name: a small price is in doubt if only another column states 万元
    form: tables
    pages:
      - |
        设备名称    数量    单价    总价（万元）
        质谱仪      1       5       5
    drafts:
      - flag: [equipment.0.price] # offered: 5.00
