import { index, route } from '@react-router/dev/routes';

export default [
  index('routes/plots.jsx'),
  route('plots/:id', 'routes/plot.jsx'),
  route('chores', 'routes/chores.jsx'),
  route('seeds', 'routes/seeds.jsx'),
  route('login', 'routes/login.jsx'),
];
