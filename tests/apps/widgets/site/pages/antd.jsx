import { Button, Cascader, DatePicker, Dropdown, Form, Input, InputNumber, Select, Slider, Switch, TreeSelect, Upload } from 'antd';
import { keep, numbered, render } from '../form.jsx';

const options = (labels) => labels.map((label) => ({ label, value: label.toLowerCase().replace(' ', '-') }));
const described = [['bug', 'Something is broken'], ['debug', 'Only for tracing a bug'], ['wish', 'A new feature']];
const places = [{ label: 'Norway', value: 'no', children: options(['Bergen', 'Oslo']) }, { label: 'Peru', value: 'pe', children: options(['Lima']) }];
const field = (label, widget) => <Form.Item label={label} name={label.toLowerCase()}>{widget}</Form.Item>;
const report = (changed) => Object.entries(changed).forEach(([name, value]) => keep(name)(value?.format?.('YYYY-MM-DD') ?? value));
const readFile = (file) => (file.text().then(keep('file')), false);

render(
  <Form style={{ width: 500 }} initialValues={{ city: 'city-1', owner: 'ada' }} onValuesChange={report}>
    {field('City', <Select options={options(numbered('City', 300))} />)}
    {field('Owner', <Select showSearch optionFilterProp="label" options={options(['Ada', 'Bo', 'Bob'])} />)}
    {field('Tags', <Select mode="multiple" options={options(['Red', 'Green', 'Blue'])} />)}
    {field('Kind', <Select options={described.map(([value, text]) => ({ value, label: <div><b>{value}</b><div>{text}</div></div> }))} />)}
    {field('Place', <Cascader options={places} />)}
    {field('Branch', <TreeSelect treeDefaultExpandAll treeData={places} />)}
    {field('Due', <DatePicker />)}
    {field('Count', <InputNumber />)}
    {field('Level', <Slider ariaLabelForHandle="Level" />)}
    {field('Urgent', <Switch />)}
    {field('Code', <Input.OTP />)}
    <Dropdown menu={{ items: ['Archive', 'Duplicate'].map((key) => ({ key, label: key })), onClick: ({ key }) => keep('menu')(key) }}>
      <Button>Actions</Button>
    </Dropdown>
    <Upload.Dragger beforeUpload={readFile}>Drop the report here</Upload.Dragger>
  </Form>,
);
