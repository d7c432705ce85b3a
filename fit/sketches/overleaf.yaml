forms:
  goal: { fields: [{ key: goal, label: 建设目标, type: long_text }] }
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
  - name: a value under its label, goes on overleaf
    form: goal
    pages:
      - |
        @ 49
        三、建设目标
        建成平台，

                          第 1 页
      - |
        形成能力。
        四、进度
    drafts:
      - fields: { goal: "建成平台，形成能力。" }

  - name: a long text starts overleaf from a heading at the foot
    form: goal
    pages:
      - |
        @ 50
        三、建设目标
      - |
        建成平台。
        四、进度
    drafts:
      - fields: { goal: "建成平台。" }

  - name: a ruled table goes on overleaf with its header repeated
    form: tables
    pages:
      - |
        @ 46
        +------+------+--------+----------+
        | 序号 | 姓名 | 职称   | 分工     |
        +------+------+--------+----------+
        | 1    | 李建 | 讲师   | 设备选型 |
        +------+------+--------+----------+

                     第 1 页
      - |
        +------+------+--------+----------+
        | 序号 | 姓名 | 职称   | 分工     |
        +------+------+--------+----------+
        | 2    | 陈静 | 工程师 | 安装     |
        +------+------+--------+----------+
    drafts:
      - slots:
          team:
            - { name: 李建, title: 讲师, duty: 设备选型 }
            - { name: 陈静, title: 工程师, duty: 安装 }

  - name: a ruled table goes on overleaf with no header
    form: tables
    pages:
      - |
        @ 46
        +------+------+--------+----------+
        | 序号 | 姓名 | 职称   | 分工     |
        +------+------+--------+----------+
        | 1    | 李建 | 讲师   | 设备选型 |
        +------+------+--------+----------+

                     第 1 页
      - |
        +------+------+--------+----------+
        | 2    | 陈静 | 工程师 | 安装     |
        +------+------+--------+----------+
    drafts:
      - slots:
          team:
            - { name: 李建, title: 讲师, duty: 设备选型 }
            - { name: 陈静, title: 工程师, duty: 安装 }

  - name: a ruled table goes on overleaf with a running head
    form: tables
    pages:
      - |
        @ 46
        +------+------+--------+----------+
        | 序号 | 姓名 | 职称   | 分工     |
        +------+------+--------+----------+
        | 1    | 李建 | 讲师   | 设备选型 |
        +------+------+--------+----------+

                     第 1 页
      - |
        申报表

        +------+------+--------+----------+
        | 2    | 陈静 | 工程师 | 安装     |
        +------+------+--------+----------+
    drafts:
      - slots:
          team:
            - { name: 李建, title: 讲师, duty: 设备选型 }
            - { name: 陈静, title: 工程师, duty: 安装 }

  - name: a ruled table goes on overleaf with a misread header
    form: tables
    pages:
      - |
        @ 46
        +------+------+--------+----------+
        | 序号 | 姓名 | 职称   | 分工     |
        +------+------+--------+----------+
        | 1    | 李建 | 讲师   | 设备选型 |
        +------+------+--------+----------+

                     第 1 页
      - |
        +------+------+--------+----------+
        | 序号 | 姓名 | 职称   | 肛       |
        +------+------+--------+----------+
        | 2    | 陈静 | 工程师 | 安装     |
        +------+------+--------+----------+
    drafts:
      - slots:
          team:
            - { name: 李建, title: 讲师, duty: 设备选型 }
            - { name: 陈静, title: 工程师, duty: 安装 }

  - name: a row that the page break cuts is one row
    form: tables
    pages:
      - |
        @ 46
        +------+------+--------+----------+
        | 序号 | 姓名 | 职称   | 分工     |
        +------+------+--------+----------+
        | 1    | 李建 | 讲师   | 设备选型 |
        +------+------+--------+----------+

                     第 1 页
      - |
        +------+------+--------+----------+
        |      |      |        | 与验收   |
        +------+------+--------+----------+
        | 2    | 陈静 | 工程师 | 安装     |
        +------+------+--------+----------+
    drafts:
      - slots:
          team:
            - { name: 李建, title: 讲师, duty: 设备选型与验收 }
            - { name: 陈静, title: 工程师, duty: 安装 }

  - name: a table under the next section's heading is another table
    form: tables
    pages:
      - |
        @ 46
        +------+------+--------+----------+
        | 序号 | 姓名 | 职称   | 分工     |
        +------+------+--------+----------+
        | 1    | 李建 | 讲师   | 设备选型 |
        +------+------+--------+----------+

                     第 1 页
      - |
        六、评审专家
        +------+------+--------+----------+
        | 2    | 陈静 | 工程师 | 安装     |
        +------+------+--------+----------+
    drafts:
      - slots:
          team: [{ name: 李建, title: 讲师, duty: 设备选型 }]

  - name: a table does not go on past another one that the form does not know
    form: tables
    pages:
      - |
        @ 37
        +------+------+--------+----------+
        | 序号 | 姓名 | 职称   | 分工     |
        +------+------+--------+----------+
        | 1    | 李建 | 讲师   | 设备选型 |
        +------+------+--------+----------+

        评审

        +------+------+--------+----------+
        | 编号 | 专家 | 领域   | 意见     |
        +------+------+--------+----------+
        | 1    | 赵磊 | 材料   | 同意     |
        +------+------+--------+----------+
      - |
        +------+------+--------+----------+
        | 2    | 陈静 | 工程师 | 安装     |
        +------+------+--------+----------+
    drafts:
      - slots:
          team: [{ name: 李建, title: 讲师, duty: 设备选型 }]

  - name: a table at the foot of the last page read is open
    form: tables
    pages:
      - |
        @ 46
        +------+------+--------+----------+
        | 序号 | 姓名 | 职称   | 分工     |
        +------+------+--------+----------+
        | 1    | 李建 | 讲师   | 设备选型 |
        +------+------+--------+----------+

                     第 1 页
    drafts:
      - {}
    ends: { team: at_foot }

  - name: a table at the foot has ended if the next page holds something else
    form: tables
    pages:
      - |
        @ 46
        +------+------+--------+----------+
        | 序号 | 姓名 | 职称   | 分工     |
        +------+------+--------+----------+
        | 1    | 李建 | 讲师   | 设备选型 |
        +------+------+--------+----------+

                     第 1 页
      - |
        附件
    drafts:
      - {}
    ends: { team: ended }

  - name: a table high on its page has ended
    form: tables
    pages:
      - |
        +------+------+--------+----------+
        | 序号 | 姓名 | 职称   | 分工     |
        +------+------+--------+----------+
        | 1    | 李建 | 讲师   | 设备选型 |
        +------+------+--------+----------+
    drafts:
      - {}
    ends: { team: ended }

  - name: a table at the foot has ended if it says that the rest is blank
    form: tables
    pages:
      - |
        @ 46
        +------+------+--------+----------+
        | 序号 | 姓名 | 职称   | 分工     |
        +------+------+--------+----------+
        | 1    | 李建 | 讲师   | 设备选型 |
        +------+------+--------+----------+
        |      | 以下 | 空白   |          |
        +------+------+--------+----------+
    drafts:
      - {}
    ends: { team: ended }

  - name: the blank back of a sheet does not end a table
    form: tables
    pages:
      - |
        @ 46
        +------+------+--------+----------+
        | 序号 | 姓名 | 职称   | 分工     |
        +------+------+--------+----------+
        | 1    | 李建 | 讲师   | 设备选型 |
        +------+------+--------+----------+

                     第 1 页
      - ""
      - |
        +------+------+--------+----------+
        | 2    | 陈静 | 工程师 | 安装     |
        +------+------+--------+----------+
    drafts:
      - slots:
          team:
            - { name: 李建, title: 讲师, duty: 设备选型 }
            - { name: 陈静, title: 工程师, duty: 安装 }

  - name: an unruled table with a sum carried forward is open
    form: tables
    pages:
      - |
        @ 48
        Description        Qty    Amount
        Gloves               1      9.00
        Carried forward             9.00

                  Page 1 of 2
    drafts:
      - {}
    ends: { items: at_foot }

  - name: an unruled table goes on past its footer and the sums carried over
    form: tables
    pages:
      - |
        @ 48
        Description        Qty    Amount
        Gloves               1      9.00
        Carried forward             9.00

                  Page 1 of 2
      - |
        Invoice no: 17

        Brought forward             9.00
        Goggles              2     20.00
        Total                      29.00
    drafts:
      - slots:
          items:
            - { name: Gloves, quantity: "1", amount: "9.00" }
            - { name: Goggles, quantity: "2", amount: "20.00" }

  - name: a second copy of a closed table adds no rows
    form: tables
    pages:
      - |
        Description        Qty    Amount
        Gloves               1      9.00
        Total                       9.00
      - |
        Description        Qty    Amount
        Gloves               1      9.00
        Total                       9.00
    drafts:
      - slots:
          items: [{ name: Gloves, quantity: "1", amount: "9.00" }]

  - name: the list behind an invoice takes the place of the line that points to it
    form: tables
    pages:
      - |
        项目名称             数量      金额
        (详见销货清单)                80.00
        合计                          80.00
      - |
        项目名称             数量      金额
        *纸制品*复印纸       4        80.00
        合计                          80.00
    drafts:
      - slots:
          goods: [{ name: "*纸制品*复印纸", quantity: "4", amount: "80.00" }]
