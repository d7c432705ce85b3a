title: 员工登记表 | 入职信息登记表 | 应聘人员基本情况表
style: form
languages: [zh-CN]
blocks:
  - is: pairs
    heading: 基本信息 | 个人情况
    items: |
      name! ; person ; 姓名 | 员工姓名 | 本人姓名 ; 登记人的姓名，不是联系人。
      former ; person ; 曾用名
      sex ; enum 男 | 女 ; 性别 ; 登记人的性别。
      born ; date -17000 -9000 ; 出生日期 | 生日 | 出生年月日 ; 登记人的出生日期。
      people ; text 汉族 | 回族 | 满族 | 壮族 ; 民族 ; 登记人的民族。
      identity ; cn_id ; 身份证号 | 身份证号码 | 证件号码 | 公民身份号码 ; 十八位身份证号码。
      married ; enum 未婚 | 已婚 | 离异 ; 婚姻状况 | 婚否 ; 婚姻状况。
      degree ; enum 高中 | 大专 | 本科 | 硕士 ; 学历 | 最高学历 | 文化程度 ; 最高学历。
      school ; text {town}理工大学 | {town}职业技术学院 ; 毕业院校 | 毕业学校 ; 毕业的学校。
      graduated ; date -3000 -900 ; 毕业日期
      mobile! ; phone ; 联系电话 | 手机号码 | 本人电话 | 手机 ; 本人的电话，不是紧急联系人的。
      mail ; email ; 电子邮箱 | 邮箱 | E-mail ; 本人的邮箱。
      home ; address ; 现住址 | 现居住地 | 通讯地址 | 家庭住址 ; 现在居住的地址，不是户籍地址。
      origin ; address ; 户籍地址 | 户口所在地
      joined ; date 0 9 ; 入职日期 | 到岗时间 | 报到日期 ; 开始上班的日期。
  - is: pairs
    heading: 紧急联系人
    items: |
      contact! ; person ; 紧急联系人 | 紧急联系人姓名 | ^姓名 ; 紧急联系人的姓名。
      relation ; text 父亲 | 母亲 | 配偶 ; 与本人关系 | ^关系
      contact_phone ; phone ; 紧急联系电话 | ^联系电话
  - is: table
    name: jobs
    heading: 工作经历 | 主要履历
    rows: [1, 4]
    items: |
      from! ; date -2400 -200 ; 开始日期 | 起始时间 ; 开始这份工作的日期。
      employer! ; org ; 工作单位 | 单位名称 | 任职公司 ; 任职的单位。
      role! ; job ; 职务 | 岗位 | 担任职位 ; 担任的职务。
      witness? ; person ; 证明人
      line? ; phone ; 证明人电话
  - { is: notes, heading: 本人声明, text: 本人保证所填姓名、学历及工作经历属实。 | 联系电话或住址变更时，应及时告知人事部门。 }
