export default () => {
  throw new Error('no plan');
};
