export default function Shelf() {
  const water = () => console.log('watered');
  return (
    <section>
      <p className="shelf"><span className="price">2.40 a packet</span> <span>Rainbow chard</span></p>
      <div className="shelf"><button onClick={water}>Water</button><div className="veil"></div></div>
    </section>
  );
}
