forms:
  person: {
    fields: [
      { key: name, label: 姓名, type: text },
      { key: sex, label: 性别, type: text },
    ],
    }
  investment: { fields: [{ key: total, label: 总投资, type: money }] }
  end-level: {
    fields: [
      { key: end, label: 结束日期, type: date, range: { labels: [期限], take: end } },
      { key: level, label: 级别, type: enum, options: [{ value: 国家级 }, { value: 省级 }, { value: 市级 }] },
    ],
    }
  leader-contact: {
    fields: [
      { key: leader, label: 负责人, type: text },
      { key: contact, label: 联系人, type: text },
    ],
    }

cases:
  - name: in a ruled table, in the next cell, with wrapped labels and values
    form: person
    pages:
      - |
        +------+--------------+------+----+
        | 姓   | 欧阳         | 性别 |    |
        | 名   | 林岚         |      |    |
        +------+--------------+------+----+
        | 民族 | 汉           | 年龄 | 30 |
        +------+--------------+------+----+
    drafts:
      - fields: { name: 欧阳林岚, sex: null }

  - name: in a ruled table, in the cell below a row of labels
    form: person
    pages:
      - |
        +------+----------+------+
        | 姓名 | 出生日期 | 性别 |
        +------+----------+------+
        | 林岚 | 1990.1.2 | 女   |
        +------+----------+------+
    drafts:
      - fields: { name: 林岚, sex: 女 }

  - name: in a ruled table, doubts the first of a list
    form: person
    pages:
      - |
        +------+------+
        | 姓名 | 职务 |
        +------+------+
        | 林岚 | 组长 |
        +------+------+
        | 高远 | 组员 |
        +------+------+
    drafts:
      - fields: { sex: null }
        flag: [name] # offered: 林岚

  - name: an amount in a table with a column of totals
    form: investment
    pages:
      - |
        单位：万元
        +----------+----------+----------+--------+
        | 科目     | 2026年   | 2027年   | 合计   |
        +----------+----------+----------+--------+
        | 总投资   | 20       | 28       | 48     |
        +----------+----------+----------+--------+
    drafts:
      - fields: { total: "480000.00" }

  - name: an amount in a table with a header and no rules
    form: investment
    pages:
      - |
        科目        金额（万元）
        自筹        12
        总投资      48
    drafts:
      - fields: { total: "480000.00" }

  - name: an amount in a table doubts one of several figures in the row
    form: investment
    pages:
      - |
        +----------+--------+--------+
        | 科目     | 上年   | 本年   |
        +----------+--------+--------+
        | 总投资   | 12     | 48     |
        +----------+--------+--------+
    drafts:
      - flag: [total] # offered: 48.00

  - name: knows a header by the figures under its row
    form: { fields: [{ key: make, label: 品牌, type: text }] }
    pages:
      - |
        +--------+--------+--------+--------+
        | 车牌   | 品牌   | 颜色   | 排量   |
        +--------+--------+--------+--------+
        | 云A1   | 北屿   | 白色   | 1.6    |
        +--------+--------+--------+--------+
    drafts:
      - fields: { make: 北屿 }

  - name: doubts a first row that could hold headers or pairs
    form: { fields: [{ key: course, label: 课程, type: text }] }
    pages:
      - |
        +--------+--------+--------+--------+
        | 课程   | 学时   | 主讲   | 教室   |
        +--------+--------+--------+--------+
        | 代数   | 48     | 林岚   | A3     |
        +--------+--------+--------+--------+
    drafts:
      - flag: [course]

  - name: takes a value that ends like a label
    form: { fields: [{ key: why, label: 事由, type: text }] }
    pages:
      - |
        +--------+------------+--------+--------+
        | 事由   | 个人原因   | 姓名   | 林岚   |
        +--------+------------+--------+--------+
    drafts:
      - fields: { why: 个人原因 }

  - name: passes over translations
    form: { fields: [{ key: country, label: 国籍, type: text }] }
    pages:
      - |
        +-------------------+--------+--------------------+-------+
        | 国籍 Citizen Of   | 中国   | 血型 Blood Group   | O型   |
        +-------------------+--------+--------------------+-------+
        | 身高 Height       | 170    | 体重 Weight        | 60    |
        +-------------------+--------+--------------------+-------+
    drafts:
      - fields: { country: 中国 }

  - name: joins a period and a row of boxes that take several cells
    form: end-level
    pages:
      - |
        +--------+--------------+---------+--------------+
        | 期限   | 2026-01-05   | 至      | 2027-02-06   |
        +--------+--------------+---------+--------------+
        | 级别   | □国家级      | ☑省级   | □市级        |
        +--------+--------------+---------+--------------+
    drafts:
      - fields: { end: "2027-02-06", level: 省级 }

  - name: finds a person's name beside the cell that heads their rows
    form: leader-contact
    pages:
      - |
        +--------+------+--------+
        | 负责人 | 姓名 | 林岚   |
        |        +------+--------+
        |        | 职称 | 研究员 |
        +--------+------+--------+
        | 联系人 | 姓名 | 高远   |
        |        +------+--------+
        |        | 职称 | 工程师 |
        +--------+------+--------+
    drafts:
      - fields: { leader: 林岚, contact: 高远 }

  - name: takes no wrapped near miss
    form: investment
    pages:
      - |
        +--------+--------+
        | 上年度 | 12万元 |
        | 总投资 |        |
        +--------+--------+
    drafts:
      - fields: { total: null }
