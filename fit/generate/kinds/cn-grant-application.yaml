title: 专项资金申请表 | 企业补助申报书 | {year}年度扶持项目申请表
style: form
languages: [zh-CN]
rules: [{ sum: [budget.amount], equals: total }, { order: [start, end] }]
blocks:
  - is: pairs
    heading: 一、单位情况 | 申请单位
    items: |
      applicant! ; org ; 申请单位 | 单位名称 | 申报单位（盖章） | 企业全称 ; 提出申请的单位，不是合作单位。
      code ; cn_uscc ; 统一社会信用代码 | 信用代码 ; 申请单位的信用代码。
      seat ; address ; 单位地址 | 通讯地址 | 办公地址 ; 申请单位的地址。
      head ; person ; 法定代表人 | 法人代表 ; 申请单位的法定代表人。
      head_phone ; phone ; 法人电话 | 传真
      staff ; integer 20 900 人 ; 职工人数 | 员工总数 | 从业人员 ; 全部职工的人数。
      engineers ; integer 3 19 人 ; 其中：研发人数 | 参保人数
      small ; boolean ; 是否小微企业 | 小微企业 ; 是否属于小微企业。
  - is: pairs
    heading: 联系人 | 项目联系人
    items: |
      contact! ; person ; 联系人 | 联系人姓名 | ^姓名 ; 项目的联系人。
      mobile ; phone ; 联系人电话 | 联系人手机 | ^手机 ; 联系人的电话。
  - is: pairs
    heading: 二、项目情况 | 项目信息
    items: |
      project! ; text 智能仓储系统建设 | 高效节能电机生产线数字化改造及配套检测平台建设项目 | 废水循环利用示范 ; 项目名称 | 申报项目 ; 项目的名称。
      partner ; org ; 合作单位 | 推荐单位
      period ; range start end ; 实施期限 | 起止时间 | 建设周期
      start ; date 20 40 ; 开始时间 | 开工日期 ; 项目开始的日期。
      end ; date 400 700 ; 完成时间 | 计划完工日期 ; 项目完成的日期。
      asked ; limit = total * 0.3 ; 申请金额 | 申请补助金额 | 拟申请资金 ; 申请的补助，不是总投资。
  - is: matrix
    heading: 经营情况
    columns: [上年度 | 上一年, 前年度 | 前一年]
    items: |
      sales! ; limit 3000000 60000000 ; 营业收入 | 销售收入 ; 上年度的营业收入。
      a ; limit = sales * 0.8 ; 前年收入
      taxes ; limit = sales * 0.04 ; 纳税总额 | 上缴税金 ; 上年度的纳税额。
      b ; limit = a * 0.04 ; 前年纳税
  - is: table
    name: budget
    heading: 经费预算 | 投资明细
    rows: [2, 6]
    sums: [amount]
    items: |
      position ; position ; 序号
      item! ; text 设备购置费 | 材料费 | 测试化验加工费 | 软件及系统集成 | 人员费 | 场地改造 ; 科目 | 支出项目 | 费用名称 ; 预算的科目。
      source? ; text 自筹 | 贷款 ; 资金来源 | 来源 ; 资金从何而来。
      amount! ; money 20000 900000 ; 金额 | 预算金额 | 预算数 ; 这一科目的金额。
  - is: totals
    items: |
      total! ; money = budget.amount ; 总投资 | 合计 | 项目总投资 ; 项目的全部投资。
