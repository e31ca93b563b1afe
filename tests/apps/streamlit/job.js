// A manager enters the expenses of a trip, imports and corrects a statement, approves a claim and files the report.

export function job({ sql }) {
  const has = (rows) => sql(`SELECT 1 FROM ${rows}`).length > 0;
  return {
    name: 'Claim the expenses of a trip, and file the report',
    async play(agent) {
      await agent.open('/');
      await agent.waitFor('expenses shown');
      await agent.click('link "Statements"');
      await agent.upload('button Upload', 'march.csv', 'receipt,description,amount\nR-101,FERRY 0392,61\nR-102,Cinema,14\n');

      await agent.click('link "Expenses"');
      await agent.fill([['textbox "Receipt number"', 'R-103'], ['textbox "Description"', 'Lunch with auditors'], ['combobox "Category"', 'Meals'], ['spinbutton "Amount"', '48.5']]);
      await agent.click('button "Save expense"');
      await agent.click({ line: 'button "Edit"', after: 'R-101: FERRY' });
      await agent.fill([['textbox "New description"', 'Ferry to Dublin']]);
      await agent.click('button "Update"');
      await agent.deleting(() => agent.click({ line: 'button "Delete"', after: 'R-102: Cinema' }));

      await agent.click('link "Approvals"');
      await agent.fill([['textbox "Username"', 'manager'], ['textbox "Password"', '{{secret:PASSWORD}}']]);
      await agent.click('button "Log in"');
      await agent.click('button "Approve R-101"');
      await agent.click('button "Approve R-103"');

      await agent.click('link "Budgets"');
      await agent.click('switch "Weekly reminders"');
      await agent.click('button "File report"');
      await agent.waitFor('Reports on file: 1');
    },
    stored: {
      'the imported expense, corrected and approved': () => has("expenses WHERE receipt = 'R-101' AND description = 'Ferry to Dublin' AND amount = 61 AND approved"),
      'the entered expense, approved': () => has("expenses WHERE receipt = 'R-103' AND description = 'Lunch with auditors' AND category = 'Meals' AND amount = 48.5 AND approved"),
      'the reminders': () => has("settings WHERE name = 'reminders' AND value"),
      'the report, without the deleted expense': () => has('reports WHERE total = 833.5'),
    },
  };
}
