title: 住院费用清单 | 住院费用结算单 | 医疗费用明细
style: slip
languages: [zh-CN]
rules: [{ order: [admitted, left] }, { sum: [items.amount], equals: total }]
blocks:
  - is: letterhead
    items: |
      hospital! ; text {town}市第三人民医院 | {town}{place}医院 ; 医院名称 | 医疗机构 ; 收费的医院。
  - is: pairs
    items: |
      patient! ; person ; 患者姓名 | 姓名 | 病人 ; 住院的人，不是医生。
      sex ; enum 男 | 女 ; 性别 ; 患者的性别。
      age ; integer 5 88 ; 年龄 ; 患者的年龄。
      number! ; id ; 住院号 | 病案号 | 住院编号 ; 住院的编号，不是医保号。
      card ; id ; 医保编号 | 结算单号
      ward ; text 骨科 | 心血管内科 | 普外科二病区 ; 科室 | 住院科室 | 科别 ; 住院的科室。
      period ; range admitted left ; 住院时间 | 住院起止
      admitted! ; date -12 -6 ; 入院日期 | 入院时间 ; 入院的日期。
      left ; date -1 -1 ; 出院日期 | 出院时间 ; 出院的日期。
      settled ; date 0 0 ; 结算日期 | 打印日期
  - is: table
    name: items
    heading: 费用明细 | 收费项目
    rows: [3, 24]
    sums: [amount]
    sections: 甲类项目 | 乙类项目 | 自费项目
    items: |
      code ; text ######### ; 项目编码
      name! ; text 床位费 | 血常规 | 0.9%氯化钠注射液 250ml | 二级护理 | 数字化摄影（DR） | 一次性使用精密过滤输液器（带针） | 住院诊查费 | 心电图 | 静脉输液 ; 项目名称 | 收费项目 | 名称 ; 收费的项目。
      price ; money 2 200 ; 单价 | 收费标准 ; 每次的价格。
      quantity! ; quantity 1 14 ; 数量 | 次数 ; 收费的数量。
      amount! ; money = quantity * price ; 金额 | 费用 ; 这一项的金额。
      share? ; text 10% | 20% | 100% ; 自付比例
  - is: totals
    items: |
      total! ; money = items.amount ; 总费用 | 费用合计 | 医疗费总额 | 合计 ; 全部医疗费用。
      fund ; money = total * 0.65 ; 医保支付 | 统筹基金支付 | 医保报销金额 ; 医保支付的部分。
      own ; money = total - fund ; 个人支付 | 个人自付 | 患者负担 ; 个人支付的部分。
      deposit ; money 1000|3000 ; 预交金额
