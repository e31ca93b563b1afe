import { App, Button, ConfigProvider, DatePicker, Form, Input, InputNumber, Popconfirm, Select, Space, Table, Upload } from 'antd';
import enUS from 'antd/es/locale/en_US';
import zhCN from 'antd/es/locale/zh_CN';
import { useCallback, useEffect, useState } from 'react';
import { api, language, useList } from '../api.js';
import { words } from '../orderWords.js';

const COLUMNS = [
  ...['reference', 'product', 'quantity', 'due'].map((key) => ({ title: words[key], dataIndex: key })),
  { title: words.status, dataIndex: 'status', render: (status) => words[status] },
];
const REQUIRED = [{ required: true }];

function NewOrder({ onCreated }) {
  const { message } = App.useApp();
  const [form] = Form.useForm();
  const [products] = useList('/products');

  async function create(values) {
    const { success, data, errorMessage } = await api('POST', '/orders/create', { ...values, due: values.due?.format('YYYY-MM-DD') });
    if (!success) return message.error(errorMessage);
    message.success(words.created);
    if (data.warning) message.warning(data.warning);
    form.resetFields();
    onCreated();
  }

  return (
    <Form form={form} layout="inline" onFinish={create}>
      <Form.Item name="reference" label={words.reference} rules={REQUIRED}>
        <Input />
      </Form.Item>
      <Form.Item name="product" label={words.product} rules={REQUIRED}>
        <Select style={{ width: 140 }} options={products.map(({ name }) => ({ value: name, label: name }))} />
      </Form.Item>
      <Form.Item name="quantity" label={words.quantity} rules={REQUIRED}>
        <InputNumber min={1} />
      </Form.Item>
      <Form.Item name="due" label={words.due}>
        <DatePicker />
      </Form.Item>
      <Button type="primary" htmlType="submit">
        {words.create}
      </Button>
    </Form>
  );
}

function OrderList() {
  const { message } = App.useApp();
  const [orders, setOrders] = useState([]);
  const [keyword, setKeyword] = useState('');
  const [ids, setIds] = useState([]);
  const reload = useCallback(() => api('POST', '/orders/query', { keyword }).then(({ data }) => setOrders(data)), [keyword]);
  useEffect(() => {
    reload();
  }, [reload]);

  function report({ success, errorMessage }) {
    if (!success) return message.error(errorMessage);
    message.success(words.done);
    setIds([]);
    reload();
  }

  return (
    <Space direction="vertical" size="middle">
      <h1>{words.title}</h1>
      <NewOrder onCreated={reload} />
      <Space align="start">
        <Input.Search placeholder={words.search} onSearch={setKeyword} />
        <Popconfirm title={words.confirmShip} onConfirm={() => api('POST', '/orders/ship', { ids }).then(report)}>
          <Button disabled={!ids.length}>{words.ship}</Button>
        </Popconfirm>
        <Upload action="/api/orders/import" onChange={({ file }) => file.status === 'done' && report(file.response)}>
          <Button>{words.import}</Button>
        </Upload>
      </Space>
      <Table rowKey="id" columns={COLUMNS} dataSource={orders} rowSelection={{ selectedRowKeys: ids, onChange: setIds }} />
    </Space>
  );
}

export default function Orders() {
  return (
    <ConfigProvider locale={language === 'zh' ? zhCN : enUS}>
      <App>
        <OrderList />
      </App>
    </ConfigProvider>
  );
}
