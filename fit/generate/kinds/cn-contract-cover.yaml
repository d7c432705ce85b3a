title: 合同审批表 | 采购合同要素表 | 合同会签单
style: form
languages: [zh-CN]
rules: [{ order: [start, end] }]
blocks:
  - is: pairs
    heading: 合同信息
    items: |
      name! ; text {place}园区弱电系统改造及三年维护服务合同 | 办公设备采购合同 | {year}年度物流服务协议 ; 合同名称 | 协议名称 ; 合同的名称。
      number ; id ; 合同编号 | 合同号 | 协议编号 ; 合同的编号，不是项目编号。
      project ; id ; 项目编号 | 招标编号
      amount! ; money 20000 3000000 ; 合同金额 | 合同总价 | 合同价款（含税） ; 含税的合同总额，不是预算。
      words ; capitals amount ; 大写金额
      budget ; money = amount * 1.15 ; 预算金额
      bond ; money = amount * 0.05 ; 履约保证金 | 保证金 ; 履约保证金的金额。
      signed ; date 0 0 ; 签订日期 | 签约时间 | 签署日期 ; 签订合同的日期。
      period ; range start end ; 合同期限 | 履行期限 | 有效期
      start ; date 5 9 ; 开始日期 | 生效日期 ; 开始履行的日期。
      end ; date 370 700 ; 结束日期 | 到期日期 ; 合同到期的日期。
      tendered ; boolean ; 是否招标 | 是否经过招标 ; 是否经过招标。
  - is: parties
    items: |
      buyer! ; org ; 甲方 | 甲方（采购方） | 需方 | 买方 ; 采购一方的名称。
      buyer_address ; address ; ^地址 | 地址
      buyer_head ; person ; 法定代表人
      seller! ; org ; 乙方 | 乙方（供应商） | 供方 | 卖方 ; 供货一方的名称。
      seller_address ; address ; 乙方地址 | ^地址 ; 乙方的地址。
      seller_head ; person ; 法定代表人
      seller_code ; cn_uscc ; 乙方信用代码 | ^统一社会信用代码 ; 乙方的统一社会信用代码。
  - { is: notes, heading: 审批意见, text: 合同金额超过五十万元的，须经总经理批准。 | 乙方应于签订日期后十日内缴纳履约保证金。 | 同意按此办理。 }
