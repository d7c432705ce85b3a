title: 保险单 | 人身保险电子保单 | 综合意外伤害保险单
style: form
languages: [zh-CN]
rules: [{ order: [start, end] }, { sum: [covers.premium], equals: total }]
blocks:
  - is: letterhead
    items: |
      carrier! ; text {place}财产保险股份有限公司 | {place}人寿保险有限公司 ; 保险公司 | 保险人 ; 承保的公司。
      hotline ; phone ; 报案电话
  - is: pairs
    items: |
      number! ; id ; 保单号 | 保险单号 | 保险合同编号 | 保单号码 ; 保单的号码，不是投保单号。
      proposal ; id ; 投保单号
      period ; range start end ; 保险期间 | 保险期限 | 保障期间
      start! ; date 2 2 ; 生效日期 | 起保日期 | 保险起期 ; 保险开始的日期。
      end ; date 366 366 ; 终止日期 | 满期日 | 保险止期 ; 保险结束的日期。
      signed ; date 0 0 ; 签单日期 | 投保日期
  - is: pairs
    heading: 投保人 | 投保人信息
    items: |
      holder! ; person ; 投保人 | 投保人姓名 | ^姓名 ; 投保的人，不是被保险人。
      holder_id ; cn_id ; 投保人证件号码 | ^证件号码
      holder_phone ; phone ; 投保人电话 | 投保人手机 | ^联系电话 ; 投保人的电话。
  - is: pairs
    heading: 被保险人 | 被保险人信息
    items: |
      insured! ; person ; 被保险人 | 被保险人姓名 | 被保人 | ^姓名 ; 受保障的人。
      insured_id ; cn_id ; 被保险人身份证号 | 被保险人证件号码 | ^证件号码 ; 被保险人的身份证号。
      heir ; text 法定 | {person} ; 受益人 | 身故受益人 ; 保险金的受益人。
  - is: table
    name: covers
    heading: 保险责任 | 保障计划
    rows: [2, 5]
    sums: [premium]
    sections: 主险 | 附加险
    items: |
      cover! ; text 意外身故及伤残 | 意外医疗 | 住院津贴 | 乘坐公共交通工具期间意外伤害 | 急性病身故 | 个人责任 ; 保障项目 | 险种名称 | 责任名称 ; 保障的名称。
      sum! ; limit 10000|50000|200000|500000 ; 保险金额 | 保额 | 责任限额 ; 这一项的保额，不是保费。
      excess? ; limit 100|500 ; 免赔额
      premium! ; money 10 400 ; 保险费 | 保费 ; 这一项的保费。
  - is: totals
    items: |
      total! ; money = covers.premium ; 总保费 | 保险费合计 | 保费合计（小写） ; 含税的全部保费。
      net ; money = total / 1.06 ; 不含税保费
  - { is: notes, heading: 特别约定, text: 被保险人应在二级及以上医院就诊。 | 请投保人核对保险期间和保险金额。 | 保险人依照条款承担责任。 }
