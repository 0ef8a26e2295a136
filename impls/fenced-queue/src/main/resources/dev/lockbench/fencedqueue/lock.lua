-- Every change to one lock. Running a request twice has the effect of running it once.
--
--   try      take the lock if it is free   -> the server's time in microseconds if granted,
--   queue    take it, or else wait in line    else minus the milliseconds the holder has left
--   renew    start the lease again         -> 1 if the ticket held the lock, else 0
--   release  give up the lock or the place -> the same
--   bury     release, and for one lease refuse this ticket's requests that arrive late
--
-- A ticket is CHANNEL:NUMBER:LEASE. The key's value is the holder's ticket alone, expiring with its
-- lease, or HOLDER|LEASE-END|BURIED|QUEUE, in which the last two are lists of TICKET@VALID-UNTIL;
local key, op, ticket, lease = KEYS[1], ARGV[1], ARGV[2], ARGV[3]
local call = redis.call
local asks = op == 'queue' or op == 'try'

if asks and call('SET', key, ticket, 'NX', 'PX', lease) then
  local time = call('TIME')
  return time[1] * 1000000 + time[2]
end
local state = call('GET', key)
if state == ticket and op == 'release' then
  return call('DEL', key)
end

-- How long a waiter keeps its place without asking again. Ticket.java has the same figure.
local PATIENCE = 1000
local find, match, sub, min, max = string.find, string.match, string.sub, math.min, math.max
state, lease = state or '|0||', tonumber(lease)

local holder, ends, buried, queueAt = match(state, '^([^|]*)|(%d+)|([^|]*)|()')
if not holder and sub(state, 1, 4) ~= 'fq1-' then
  return redis.error_reply('WRONGTYPE the key holds something other than this kind of lock')
end
-- Read before the clock, so that a stall between the two cannot shorten the holder's lease.
local left = not holder and call('PTTL', key)
local time = call('TIME')
local micros = time[1] * 1000000 + time[2]
local now = math.floor(micros / 1000)
if left then
  holder, ends, buried = state, now + left, ''
else
  ends = tonumber(ends)
end
if ends <= now then
  holder = ''
end

-- The usual way to join the queue, without rewriting the value.
local placeUntil = now + min(lease, PATIENCE)
local from = holder ~= ticket and find(state, ticket .. '@', 1, true)
if op == 'queue' and not left and not from and holder ~= ticket and ends >= placeUntil then
  call('APPEND', key, ticket .. '@' .. placeUntil .. ';')
  return now - ends
end

local queue = left and '' or sub(state, queueAt)
local reply = holder == ticket and 1 or 0
if op == 'renew' then
  if holder ~= ticket then
    return 0
  end
  ends = now + lease
elseif not asks and holder == ticket then
  holder = ''
end
if op == 'bury' then
  buried = buried .. ticket .. '@' .. now + lease .. ';'
end

local keepUntil = 0
if buried ~= '' or op == 'renew' then
  local function keepIfValid(validUntil)
    keepUntil = max(keepUntil, tonumber(validUntil))
    return tonumber(validUntil) <= now and ''
  end
  buried = string.gsub(buried, '[^@]+@(%d+);', keepIfValid)
  queue = string.gsub(queue, '[^@]+@(%d+);', keepIfValid)
  if asks and find(buried, ticket .. '@', 1, true) then
    return 0
  end
end

-- A waiter that asks again keeps its place. One that leaves gives it up.
local entry = op == 'queue' and ticket .. '@' .. placeUntil .. ';' or ''
from = from and op ~= 'try' and find(queue, ticket .. '@', 1, true)
if from then
  queue = sub(queue, 1, from - 1) .. entry .. sub(queue, find(queue, ';', from, true) + 1)
elseif holder ~= ticket then
  queue = queue .. entry
end

-- A free lock goes to the first waiter that is alive. One that was heard from just now gets it
-- outright. Any other may have died unnoticed, so it gets an offer that lapses with its place.
local channel, message
while holder == '' and queue ~= '' do
  local waiter, itsChannel, itsLease, validUntil, rest =
    match(queue, '^(([^:]+):%d+:(%d+))@(%d+);()')
  queue, validUntil = sub(queue, rest), tonumber(validUntil)
  if waiter == ticket then
    break
  elseif validUntil > now and call('PUBSUB', 'NUMSUB', itsChannel)[2] > 0 then
    holder, channel, itsLease = waiter, itsChannel, tonumber(itsLease)
    if validUntil - now >= 0.95 * min(itsLease, PATIENCE) then
      ends, message = now + itsLease, waiter .. ' ' .. time[1] .. ' ' .. time[2]
    else
      ends, message = validUntil, waiter
    end
  end
end

if asks and (holder == '' or holder == ticket) then
  holder, ends, reply = ticket, now + lease, micros
elseif asks then
  reply = now - ends
  if op == 'try' and not message then
    return reply
  end
end

if holder == '' then
  ends = 0
end
if queue ~= '' or buried ~= '' then
  -- The queue outlives a holder that dies, so that its order is kept.
  keepUntil = max(keepUntil, ends, queue ~= '' and placeUntil or 0)
  call('SET', key, holder .. '|' .. ends .. '|' .. buried .. '|' .. queue, 'PXAT', keepUntil)
elseif holder ~= '' then
  call('SET', key, holder, 'PXAT', ends)
else
  call('DEL', key)
end
-- Last, because a message cannot be taken back if the write is refused.
if message then
  call('PUBLISH', channel, message)
end
return reply
