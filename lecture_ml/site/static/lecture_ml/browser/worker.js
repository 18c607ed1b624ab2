// Runs Python away from the page, so that the page can always stop it.
// In: {load: {runtime, archive, libraries, wanted}}, then any number of {job, request}.
// Out: {progress} while loading or {step} during a job, and then {value}, {error} or {unfetched}.
// The value of loading is the seconds that importing the package took, which tells this device's speed.

const BYTES = 20e6; // roughly all that is fetched
let respond = null;

self.onmessage = async ({ data }) => {
  try {
    const value = data.load ? await load(data.load) : JSON.parse(respond(data.job, data.request));
    self.postMessage({ value });
  } catch (error) {
    fail(error);
  }
};

function fail(error) {
  self.postMessage({ error: String(error.message ?? error).trim().split("\n").at(-1) });
}

/** The `wanted` libraries come from the distribution at `libraries`, and then so does NumPy. */
async function load({ runtime, archive, libraries, wanted }) {
  watchDownloads();
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const packageBaseUrl = wanted.length > 0 ? libraries : runtime;
  const lock = { packageBaseUrl, lockFileURL: `${packageBaseUrl}pyodide-lock.json` };
  const options = { indexURL: runtime, packages: ["numpy"], env: { MPLBACKEND: "agg" }, ...lock };
  const [pyodide, course] = await Promise.all([
    loadPyodide({ ...options, stdout() {}, stderr() {} }),
    fetch(archive).then((response) => response.arrayBuffer()),
  ]);
  const zones = wanted.includes("pandas") ? ["tzdata"] : []; // a browser has no files of time zones
  await pyodide.loadPackagesFromImports([...wanted, ...zones].map((name) => `import ${name}`).join("\n"));
  self.postMessage({ progress: 1 });
  pyodide.setStdin({ error: true });
  pyodide.unpackArchive(course, "zip");
  const began = performance.now();
  const jobs = pyodide.pyimport("lecture_ml.site.browser.worker");
  jobs.listeners.append((step) => self.postMessage({ step }));
  respond = jobs.respond;
  const pace = (performance.now() - began) / 1000;
  pyodide
    .pyimport("lecture_ml.site.browser.worker.large_files")
    .fetch_when_opened((name) => fetchAtOnce(new URL(name, archive)));
  wanted.forEach((name) => pyodide.pyimport(name)); // now, so that no time limit applies
  return pace;
}

// Python is in the middle of opening a file, and cannot wait for a promise.
function fetchAtOnce(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } finally {
    // The page ends the job, or the reader's code would be blamed for the missing file.
    if (request.status !== 200) self.postMessage({ unfetched: address.href });
  }
  return new Uint8Array(request.response);
}

// Pyodide reports no progress, and waits for ever if its WebAssembly is missing or damaged.
function watchDownloads() {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  let received = 0;

  async function count(response) {
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      received += part.value.length;
      self.postMessage({ progress: Math.min(received / BYTES, 0.95) });
    }
  }

  self.fetch = (address, options) => {
    const fetching = fetch(address, options);
    fetching
      .then((response) => (response.ok ? count(response.clone()) : Promise.reject()))
      .catch(() => fail(`Could not fetch ${address}`));
    return fetching;
  };
  WebAssembly.instantiateStreaming = (...args) => {
    const starting = instantiateStreaming(...args);
    starting.catch(fail);
    return starting;
  };
}
