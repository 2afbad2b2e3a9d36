// "Cite this page": the page's address where the build did not know it, and the two Copy buttons.
(() => {
  const box = document.querySelector(".fg-cite");

  for (const place of location.protocol === "file:" ? [] : box.querySelectorAll("[data-address]:empty")) {
    place.textContent = location.origin + location.pathname;
    place.parentElement.hidden = false;
  }

  for (const button of box.querySelectorAll("button")) {
    const [text, , status] = button.parentElement.children;
    button.hidden = false;
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(text.innerText.trim());
        status.textContent = box.dataset.copied;
      } catch {
        getSelection().selectAllChildren(text); // plain http has no clipboard
        status.textContent = box.dataset.selected;
      }
    });
  }
})();
