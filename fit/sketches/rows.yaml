forms:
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
  - name: equal rows, blank and wrapped cells stay; unused and total rows go
    form: tables
    pages:
      - |
        +------+------------+------+--------------+
        | 序号 | 设备名称   | 数量 | 单价（万元） |
        +------+------------+------+--------------+
        | 1    | 离心机     | 2    | 1.5          |
        +------+------------+------+--------------+
        | 2    | 离心机     | 2    | 1.5          |
        +------+------------+------+--------------+
        | 3    | 激光粒度分 |      | 12           |
        |      | 析仪       |      |              |
        +------+------------+------+--------------+
        | 4    |            |      |              |
        +------+------------+------+--------------+
        | 合  计            | 4    | 15           |
        +-------------------+------+--------------+
    drafts:
      - slots:
          equipment:
            - { name: 离心机, quantity: 2, price: "15000.00" }
            - { name: 离心机, quantity: 2, price: "15000.00" }
            - { name: 激光粒度分析仪, quantity: null, price: "120000.00" }
    ends: { equipment: ended }

  - name: a spanning header gives its unit, and a merged name holds for each of its rows
    form: tables
    pages:
      - |
        +----------+------+--------------+
        | 设备名称 | 数量 | 经费（万元） |
        |          |      |-------+------+
        |          |      | 单价  | 总价 |
        +----------+------+-------+------+
        | 服务器   | 2    | 3     | 6    |
        |          |------+-------+------+
        |          | 1    | 5     | 5    |
        +----------+------+-------+------+
    drafts:
      - slots:
          equipment:
            - { name: 服务器, quantity: 2, price: "30000.00" }
            - { name: 服务器, quantity: 1, price: "50000.00" }

  - name: a table within a form's grid ends with the label at its side
    form: tables
    pages:
      - |
        +------+------+--------+------+
        | 姓名 | 王芳 | 职称   | 教授 |
        +------+------+--------+------+
        | 团队 | 姓名 | 职称   | 分工 |
        | 成员 |------+--------+------+
        |      | 李建 | 讲师   | 测试 |
        +------+------+--------+------+
        | 意见 | 同意 | 签字   | 陈静 |
        +------+------+--------+------+
    drafts:
      - slots:
          team: [{ name: 李建, title: 讲师, duty: 测试 }]

  - name: labels with their values beside them are no table
    form: tables
    pages:
      - |
        +------+------+------+------+
        | 姓名 | 王芳 | 职称 | 教授 |
        +------+------+------+------+
        | 电话 | 无   | 学历 | 博士 |
        +------+------+------+------+
    drafts:
      - slots:
          team: []

  - name: the next header in the same grid ends a table, and a group's heading does not
    form: tables
    pages:
      - |
        +----------+------+------+
        | 设备名称 | 数量 | 单价 |
        +----------+------+------+
        | 天平     | 1    | 900  |
        +----------+------+------+
        | （二）软件             |
        +----------+------+------+
        | 建模软件 | 1    | 50   |
        +----------+------+------+
        | 姓名     | 职称 | 分工 |
        +----------+------+------+
        | 王芳     | 教授 | 设计 |
        +----------+------+------+
    drafts:
      - slots:
          equipment:
            - { name: 天平, quantity: 1, price: "900.00" }
            - { name: 建模软件, quantity: 1, price: "50.00" }
          team: [{ name: 王芳, title: 教授, duty: 设计 }]

  - name: a spreadsheet's zero rows and the lines of its totals are no items
    form: tables
    pages:
      - |
        +-------------+-----+----------+--------+
        | Description | Qty | Price    | Amount |
        +-------------+-----+----------+--------+
        | Gloves      | 1   | 9.00     | 9.00   |
        +-------------+-----+----------+--------+
        |             |     |          | $ -    |
        +-------------+-----+----------+--------+
        |             |     |          | 0.00   |
        +-------------+-----+----------+--------+
        |             |     | Shipping | 5.00   |
        +-------------+-----+----------+--------+
    drafts:
      - slots:
          items: [{ name: Gloves, quantity: "1", amount: "9.00" }]

  - name: a lost rule joins no rows and no cells
    form: tables
    pages:
      - |
        +------+------+--------+------+
        | 序号 | 姓名 | 职称   | 分工 |
        +------+------+--------+------+
        | 1    | 李建 | 讲师   | 测试 |
        | 2    | 陈静 | 工程师 | 安装 |
        +------+------+--------+------+
        | 3    | 赵磊   教授   | 设计 |
        +------+---------------+------+
    drafts:
      - slots:
          team:
            - { name: 李建, title: 讲师, duty: 测试 }
            - { name: 陈静, title: 工程师, duty: 安装 }
            - { name: 赵磊, title: 教授, duty: 设计 }

  - name: with column rules alone, each line of words is a row
    form: tables
    pages:
      - |
        +------+--------+------+
        | 姓名 | 职称   | 分工 |
        +------+--------+------+
        | 李建 | 讲师   | 测试 |
        | 陈静 | 工程师 | 安装 |
        +------+--------+------+
    drafts:
      - slots:
          team:
            - { name: 李建, title: 讲师, duty: 测试 }
            - { name: 陈静, title: 工程师, duty: 安装 }

  - name: a list set in two halves is read down one and then the other
    form: tables
    pages:
      - |
        +------+--------+------+------+
        | 姓名 | 职称   | 姓名 | 职称 |
        +------+--------+------+------+
        | 李建 | 讲师   | 赵磊 | 教授 |
        +------+--------+------+------+
        | 陈静 | 工程师 |      |      |
        +------+--------+------+------+
    drafts:
      - slots:
          team:
            - { name: 李建, title: 讲师 }
            - { name: 陈静, title: 工程师 }
            - { name: 赵磊, title: 教授 }

  - name: on a scan, a skip in the rows' numbers is doubted
    form: tables
    pages:
      - |
        +------+------+--------+------+
        | 序号 | 姓名 | 职称   | 分工 |
        +------+------+--------+------+
        | 1    | 李建 |        | 测试 |
        +------+------+--------+------+
        | 3    | 赵磊 | 教授   | 设计 |
        +------+------+--------+------+
    confidence: 0.99
    drafts:
      - slots:
          team:
            - { name: 李建, title: null, duty: 测试 }
            - {}
        flag: [team.1.name, team.1.title, team.1.duty] # row 1 offered: 赵磊|教授|设计

  - name: a table goes on lower down its page under 续表
    form: tables
    pages:
      - |
        +------+------+------+------+
        | 序号 | 姓名 | 职称 | 分工 |
        +------+------+------+------+
        | 1    | 李建 | 讲师 | 测试 |
        +------+------+------+------+
        （续表）
        +------+------+------+------+
        | 序号 | 姓名 | 职称 | 分工 |
        +------+------+------+------+
        | 2    | 陈静 | 教授 | 安装 |
        +------+------+------+------+
    drafts:
      - slots:
          team:
            - { name: 李建, title: 讲师, duty: 测试 }
            - { name: 陈静, title: 教授, duty: 安装 }

  - name: a table goes on lower down its page where its rules fade
    form: tables
    pages:
      - |
        +------+------+------+------+
        | 序号 | 姓名 | 职称 | 分工 |
        +------+------+------+------+
        | 1    | 李建 | 讲师 | 测试 |
        +------+------+------+------+
          2      陈静   教授   安装
    drafts:
      - slots:
          team:
            - { name: 李建, title: 讲师, duty: 测试 }
            - { name: 陈静, title: 教授, duty: 安装 }

  - name: a table goes on lower down its page with doubt, after a remark and with no numbers to go by
    form: tables
    pages:
      - |
        Description      Qty    Amount
        Gloves             1      9.00

        Delivered to the second site on Monday

        Goggles            2     20.00
    drafts:
      - slots:
          items:
            - { name: Gloves, quantity: "1", amount: "9.00" }
            - {}
        flag: [items.1.name, items.1.quantity, items.1.amount] # row 1 offered: Goggles|2|20.00

  - name: the heading tells two tables with the same headers apart
    form: tables
    pages:
      - |
        二、现有设备
        +----------+------+------+
        | 设备名称 | 数量 | 单价 |
        +----------+------+------+
        | 天平     | 1    | 9    |
        +----------+------+------+
        三、拟购仪器
        +----------+------+------+
        | 设备名称 | 数量 | 单价 |
        +----------+------+------+
        | 烘箱     | 1    | 9    |
        +----------+------+------+
    drafts:
      - slots:
          equipment: [{ name: 烘箱, quantity: 1, price: "9.00" }]

  - name: where nothing tells them apart, the rows are doubted
    form: tables
    pages:
      - |
        表一
        +----------+------+------+
        | 设备名称 | 数量 | 单价 |
        +----------+------+------+
        | 天平     | 1    | 9    |
        +----------+------+------+
        表二
        +----------+------+------+
        | 设备名称 | 数量 | 单价 |
        +----------+------+------+
        | 烘箱     | 1    | 9    |
        +----------+------+------+
    drafts:
      - flag: [equipment] # offered: 天平|1|9.00

  - name: a table with its headers down the side has a row in each column
    form: tables
    pages:
      - |
        团队成员
        +------+------+--------+
        | 姓名 | 李建 | 陈静   |
        +------+------+--------+
        | 职称 | 讲师 | 工程师 |
        +------+------+--------+
        | 分工 | 测试 | 安装   |
        +------+------+--------+
    drafts:
      - slots:
          team:
            - { name: 李建, title: 讲师, duty: 测试 }
            - { name: 陈静, title: 工程师, duty: 安装 }

  - name: "a VAT invoice's items with no inner rules: spaced headers, a wrapped name, a discount"
    form: tables
    pages:
      - |
        +----------------------------------------------------------+
        | 项目名称          单  位   数  量    单  价    金  额    |
        | *软件*办公软件年    套          2    500.00   1000.00    |
        | 度许可                                                   |
        | *软件*办公软件                                -100.00    |
        |                                                          |
        |   合      计                                  ¥900.00    |
        +----------+-----------------------------------------------+
        | 价税合计 | ¥954.00                                       |
        +----------+-----------------------------------------------+
    drafts:
      - slots:
          goods:
            - { name: "*软件*办公软件年度许可", quantity: "2", amount: "1000.00" }
            - { name: "*软件*办公软件", quantity: null, amount: "-100.00" }

  - name: a VAT invoice's items with column rules, and a total whose label is misread
    form: tables
    pages:
      - |
        +----------------+--------+----------+
        | 项目名称       | 数  量 | 金  额   |
        | *餐饮服务*餐费 |      1 |    80.00 |
        |                |        |          |
        |   台    计     |        |   ¥80.00 |
        +----------------+--------+----------+
    drafts:
      - slots:
          goods: [{ name: "*餐饮服务*餐费", quantity: "1", amount: "80.00" }]

  - name: wrapped descriptions and amounts, an item named like a total, notes beside the totals
    form: tables
    pages:
      - |
        Description                      Qty   Unit price      Amount
        Installation of the extraction     2      $100.00         USD
        hood                                                   200.00
        Total station rental               1       $50.00      $50.00
        Discount                                              -$10.00
        Thank you.                               Subtotal     $240.00
        Pay within 30 days                            Tax      $24.00
                                                    Total     $264.00
    drafts:
      - slots:
          items:
            - { name: Installation of the extraction hood, quantity: "2", amount: "200.00" }
            - { name: Total station rental, quantity: "1", amount: "50.00" }
            - { name: Discount, quantity: null, amount: "-10.00" }
    ends: { items: ended }

  - name: usual headers stand in for the form's, over two lines and run together
    form: tables
    pages:
      - |
        Item                                Tax      Line
        code    Product        Hours Rate   amount   total
        A-1     Audit             10 9.00     7.20   90.00
        A-2     Report             2 8.00     1.28   16.00
    drafts:
      - slots:
          items:
            - { name: Audit, quantity: "10", amount: "90.00" }
            - { name: Report, quantity: "2", amount: "16.00" }

  - name: a centred header takes the text that starts to its left
    form: tables
    pages:
      - |
        Qty                Description             Amount
         12  Filter cartridge for the water unit    24.00
          3  Gloves                                  6.00
    drafts:
      - slots:
          items:
            - { name: Filter cartridge for the water unit, quantity: "12", amount: "24.00" }
            - { name: Gloves, quantity: "3", amount: "6.00" }

  - name: labelled details belong to their item, and subtotals of groups are passed over
    form: tables
    pages:
      - |
        Description          Qty    Amount
        ----------------------------------
        Repair                 1     10.00
        Notes: new fuse
        ----------------------------------
        Subtotal                     10.00
        ----------------------------------
        Cleaning               2      4.00
        ----------------------------------
        Total                        14.00
    drafts:
      - slots:
          items:
            - { name: "Repair Notes: new fuse", quantity: "1", amount: "10.00" }
            - { name: Cleaning, quantity: "2", amount: "4.00" }

  - name: a strip of totals is no row
    form: tables
    pages:
      - |
        Description    Qty        Price     Amount
        Gloves         1          $9.00     $9.00
        Subtotal       Shipping   Tax       Total
        $9.00          $0.00      $1.00     $10.00
    drafts:
      - slots:
          items: [{ name: Gloves, quantity: "1", amount: "9.00" }]

  - name: a line that could be a heading or a part of the row above is doubted
    form: tables
    pages:
      - |
        Description                       Qty    Amount
        Gloves                              1      9.00
        Services
        Audit of the whole workshop         2     40.00
    drafts:
      - slots:
          items:
            - { quantity: "1", amount: "9.00" }
            - { name: Audit of the whole workshop, quantity: "2", amount: "40.00" }
        flag: [items.0.name] # row 0 offered: Gloves Services|1|9.00

  - name: a ruled table that numbers its own groups goes on past the second
    form: tables
    pages:
      - |
        +----------+------+------+
        | 设备名称 | 数量 | 单价 |
        +----------+------+------+
        | 一、分析设备           |
        +----------+------+------+
        | 质谱仪   | 1    | 5    |
        +----------+------+------+
        | 二、辅助设备           |
        +----------+------+------+
        | 电池组   | 2    | 3    |
        +----------+------+------+
    drafts:
      - slots:
          equipment:
            - { name: 质谱仪, quantity: 1, price: "5.00" }
            - { name: 电池组, quantity: 2, price: "3.00" }

  - name: an unruled table that numbers its own groups goes on past the second
    form: tables
    pages:
      - |
        设备名称    数量    单价
        一、分析设备
        质谱仪      1       5
        二、辅助设备
        电池组      2       3
    drafts:
      - slots:
          equipment:
            - { name: 质谱仪, quantity: 1, price: "5.00" }
            - { name: 电池组, quantity: 2, price: "3.00" }

  - name: a word of thanks is no part of the last item
    form: tables
    pages:
      - |
        设备名称      数量    单价
        Monitor arm   5       50
        Thank you!
    drafts:
      - slots:
          equipment: [{ name: Monitor arm, quantity: 5, price: "50.00" }]
