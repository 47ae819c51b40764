/** A JPEG that is as hard to compress as a photograph. Each seed gives another. */
export async function photo(page, seed) {
  const address = await page.evaluate((seed) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 480, height: 360 });
    const context = canvas.getContext('2d');
    let state = seed + 1;
    const next = (bound) => (state = (state * 48271) % 2147483647) % bound;
    for (let dots = 0; dots < 3000; dots++) {
      context.fillStyle = `hsl(${next(360)} 60% ${20 + next(60)}%)`;
      context.fillRect(next(480), next(360), 3 + next(24), 3 + next(24));
    }
    return canvas.toDataURL('image/jpeg');
  }, seed);
  return Buffer.from(address.split(',')[1], 'base64');
}
