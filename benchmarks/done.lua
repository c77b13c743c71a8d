-- The last line of every run.
function done(summary, latency)
  local e = summary.errors
  local failed = e.connect + e.read + e.write + e.status + e.timeout
  if failed > 0 then io.stderr:write(e.status, " statuses, ", e.timeout, " timeouts\n") end
  print(summary.requests, summary.duration, latency:percentile(99), failed)
end
