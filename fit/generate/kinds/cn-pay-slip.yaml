title: 工资条 | 员工薪资明细 | {year}年<1-12>月工资单
style: slip
languages: [zh-CN]
rules: [{ sum: [base, bonus, meals], equals: gross }]
blocks:
  - is: letterhead
    items: |
      employer! ; org ; 单位名称 | 公司 ; 发工资的单位。
  - is: pairs
    items: |
      name! ; person ; 姓名 | 员工姓名 | 员工 ; 领工资的人。
      number ; text ??#### | ##### ; 工号 | 员工编号 | 人员编码 ; 员工的编号。
      unit ; department ; 部门 | 所在部门 ; 员工所在部门。
      paid ; date 0 0 ; 发放日期 | 发薪日 | 支付日期 ; 发放工资的日期。
      joined ; date -2000 -200 ; 入职日期
      expected ; integer 22 23 ; 应出勤天数
      days ; integer 18 22 ; 出勤天数 | 实际出勤 | 实出勤天数 ; 实际出勤的天数。
  - is: pairs
    heading: 收入 | 应发项目
    items: |
      base! ; money 4000 20000 ; 基本工资 | 底薪 | 基础工资 ; 本月的基本工资。
      bonus? ; money 300 6000 ; 绩效工资 | 绩效奖金 | 绩效 ; 本月的绩效。
      meals? ; money 100 600 ; 餐补 | 补贴 | 津贴 ; 本月的补贴。
      gross! ; money = base + bonus + meals ; 应发工资 | 应发合计 | 税前工资 ; 本月扣款前的工资。
  - is: matrix
    heading: 社保及公积金 | 代扣项目
    columns: [个人缴纳 | 个人, 单位缴纳 | 单位]
    items: |
      pension ; money = base * 0.08 ; 养老保险 | 养老 | 基本养老保险 ; 个人缴纳的养老保险，不是单位部分。
      a ; money = base * 0.16 ; 单位养老
      medical ; money = base * 0.02 ; 医疗保险 | 医疗
      b ; money = base * 0.09 ; 单位医疗
      housing ; money = base * 0.07 ; 住房公积金 | 公积金 ; 个人缴纳的公积金。
      c ; money = base * 0.1 ; 单位公积金
  - is: totals
    items: |
      tax ; deduction = gross * 0.03 ; 个人所得税 | 个税 | 本月代扣个税 ; 本月的个税，不是累计数。
      so_far ; money = tax * 5 ; 累计已缴个税 | 累计个人所得税
      net! ; money = gross - pension - medical - housing - tax ; 实发工资 | 实发金额 | 实发合计 | 税后实发 ; 本月实际到手的工资。
