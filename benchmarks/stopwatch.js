// Runs before each page. Times are taken at the animation frame that shows the change.
window.stopwatch = { clicks: [] };
let clickedAt = null;
let drawn = false;

// ipycanvas shows what it has drawn by copying it to the canvas on the page.
const drawImage = CanvasRenderingContext2D.prototype.drawImage;
CanvasRenderingContext2D.prototype.drawImage = function (...parts) {
  drawn ||= this.canvas.isConnected;
  drawImage.apply(this, parts);
};
addEventListener("click", () => ([clickedAt, drawn] = [performance.now(), false]), { capture: true });

const hasInk = (canvas) => canvas?.getContext("2d").getImageData(canvas.width >> 1, canvas.height >> 1, 1, 1).data[3] > 0;

(function frame() {
  const now = performance.now();
  if (!stopwatch.live) {
    const canvas = document.querySelector("canvas");
    const slot = canvas?.closest(".page-slot");
    const answers = slot ? canvas.closest("[data-ready].rt-board") && !slot.querySelector(".page-still") : hasInk(canvas);
    if (answers) stopwatch.live = now;
    if (answers || (document.querySelector("h1") && document.querySelector(".rt-board > svg"))) stopwatch.visible ??= now;
  }
  if (clickedAt && drawn) {
    stopwatch.clicks.push(now - clickedAt);
    clickedAt = null;
  }
  requestAnimationFrame(frame);
})();
