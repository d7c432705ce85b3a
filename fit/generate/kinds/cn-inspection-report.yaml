title: 检验报告 | 产品质量检测报告 | 检验检测结果通知单
style: form
languages: [zh-CN]
lists:
  check: 水分 = g/100g | 蛋白质 = g/100g | 铅（以Pb计） = mg/kg | 总砷 = mg/kg | 酸价（以脂肪计） = mg/g | 山梨酸及其钾盐（以山梨酸计） = g/kg | 灰分 = % | 过氧化值 = g/100g
blocks:
  - is: letterhead
    items: |
      lab! ; text {town}{place}检测技术有限公司 | {town}市产品质量检验研究院 ; 检验机构 | 检测单位 ; 出具报告的机构，不是委托单位。
  - is: pairs
    items: |
      number! ; id ; 报告编号 | 报告号 | No. ; 报告的编号，不是样品编号。
      sample! ; text 全麦饼干 | 原味坚果 | 速冻水饺（猪肉白菜） ; 样品名称 | 产品名称 | 品名 ; 被检样品的名称。
      tag ; id ; 样品编号
      client! ; org ; 委托单位 | 委托方 | 送检单位 | 委托人名称 ; 委托检验的单位。
      client_address ; address ; 委托单位地址
      maker ; org ; 生产单位 | 生产厂家 | 标称生产者 ; 生产样品的单位。
      batch ; id ; 批号 | 生产批号 | 批次 ; 样品的生产批号。
      made ; date -60 -20 ; 生产日期
      received ; date -12 -9 ; 收样日期 | 到样日期 | 样品接收日期 ; 收到样品的日期。
      kind ; enum 委托检验 | 监督抽查 | 型式检验 ; 检验类别 | 检测类型 ; 检验的类别。
      basis ; text GB/T #####-20<10-19> ; 检验依据 | 执行标准 | 判定依据 ; 依据的标准。
  - is: table
    name: results
    heading: 检验结果 | 检测数据
    rows: [2, 7]
    sections: 理化指标 | 其他指标
    items: |
      entry~ ; text {check}
      position ; position ; 序号
      item! ; part entry 0 ; 检验项目 | 项目名称 | 检测项 ; 检验的项目。
      unit ; part entry 1 ; 单位 | 计量单位 ; 结果的单位。
      limit ; text ≤<10-30> | ≤<10-30>.0 ; 标准要求 | 限值
      result! ; decimal 0 9 ; 检验结果 | 实测值 | 测定值 ; 实测的数值，不是限值。
      verdict ; text 合格 | 符合 ; 单项判定 | 单项结论 ; 这一项的结论。
  - is: signatures
    items: |
      tester ; person ; 检验员 | 主检 | 检测人 ; 做检验的人。
      checker ; person ; 审核
      issued ; date 0 0 ; 签发日期 | 报告日期 ; 签发报告的日期。
  - { is: notes, heading: 声明, text: 检验结果仅对来样负责。 | 样品名称及生产单位由委托单位提供。 }
